"""Downloads a small Llama-style model and writes it as one GGUF file for llama.cpp, without PyTorch.

Usage: python to_gguf.py MODEL OUT.gguf
"""

import json
import sys
from pathlib import Path

import gguf
import ml_dtypes  # noqa: F401  (Teaches numpy the bfloat16 in which the weights are stored.)
import numpy
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file

EIGHT_BITS = gguf.GGMLQuantizationType.Q8_0


def convert(model, out):
    def read_json(name):
        return json.loads(Path(hf_hub_download(model, name)).read_text(encoding="utf-8"))

    config = read_json("config.json")
    writer = gguf.GGUFWriter(out, arch="llama")
    add_shape(writer, config)
    add_tokenizer(writer, read_json("tokenizer.json"), config)
    writer.add_chat_template(read_json("tokenizer_config.json")["chat_template"])
    add_weights(writer, load_file(hf_hub_download(model, "model.safetensors")), config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def add_shape(writer, config):
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])


def add_tokenizer(writer, tokenizer, config):
    """A byte-pair tokenizer, which llama.cpp calls "gpt2", with SmolLM's rules for splitting words."""
    id_of = tokenizer["model"]["vocab"]
    tokens = sorted(id_of, key=id_of.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    # Newer files give each merge as a pair, and older ones as text.
    merges = [merge if isinstance(merge, str) else " ".join(merge) for merge in tokenizer["model"]["merges"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def add_weights(writer, tensors, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, stored in tensors.items():
        weights = stored.astype(numpy.float32)
        if name.endswith("q_proj.weight"):
            weights = interleave_halves(weights, heads=config["num_attention_heads"])
        elif name.endswith("k_proj.weight"):
            weights = interleave_halves(weights, heads=config["num_key_value_heads"])
        gguf_name = names.get_name(name, try_suffixes=(".weight",))
        if weights.ndim == 1:  # The norms are small, and need their precision.
            writer.add_tensor(gguf_name, weights)
        else:
            writer.add_tensor(gguf_name, gguf.quantize(weights, EIGHT_BITS), raw_dtype=EIGHT_BITS)


def interleave_halves(weights, heads):
    """Position encoding rotates rows in pairs. Hugging Face keeps a pair half a head apart, llama.cpp side by side."""
    rows_per_head = len(weights) // heads
    half = rows_per_head // 2
    order = []
    for first_row in range(0, len(weights), rows_per_head):
        for row in range(first_row, first_row + half):
            order += [row, row + half]
    return weights[order]


if __name__ == "__main__":
    convert(*sys.argv[1:])
