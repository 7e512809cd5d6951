"""Installs each real server under .venv-real on first use, or skips its tests with the reason why it can't be had."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT

HERE = Path(__file__).parent
HOME = ROOT / ".venv-real"
MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
OFFLINE = {
    "HF_HUB_DISABLE_TELEMETRY": "1",
    "RASA_TELEMETRY_ENABLED": "false",
    "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
    "LITELLM_LOCAL_AUTOROUTER_PRESETS": "True",
    "LITELLM_LOCAL_BLOG_POSTS": "True",
    "LITELLM_LOCAL_POLICY_TEMPLATES": "True",
}
"""Keeps the servers from reporting home and from fetching anything while they run."""


def llama_server():
    folder = HOME / "llama"
    if not _is_complete(folder):
        _from_conda_forge(folder, "llama.cpp=*=cpu*")
        _mark_complete(folder)
    return folder / "bin/llama-server"


def model_file():
    folder = HOME / "converter"
    if not _is_complete(folder):
        _fetch("the model converter", sys.executable, "-m", "venv", folder)
        _from_pypi(folder, "gguf", "huggingface_hub", "ml_dtypes", "safetensors")
        _fetch(MODEL, folder / "bin/python", HERE / "to_gguf.py", MODEL, folder / "model.gguf")
        _mark_complete(folder)
    return folder / "model.gguf"


def litellm():
    folder = HOME / "litellm"
    if not _is_complete(folder):
        _from_conda_forge(folder, "python=3.12", "pip")
        _from_pypi(folder, "litellm[proxy]==1.108.*")
        _mark_complete(folder)
    return folder / "bin/litellm"


def rasa():
    folder = HOME / "rasa"
    if not _is_complete(folder):
        _from_conda_forge(folder, "python=3.10", "pip")
        _from_pypi(folder, "rasa==3.6.21", "setuptools<80")
        _mark_complete(folder)
    return folder / "bin/rasa"


def vercel_sdk():
    """The folder in which Node.js finds the SDK."""
    folder = HOME / "vercel"
    if not _is_complete(folder):
        if shutil.which("npm") is None:
            pytest.skip("Vercel's AI SDK needs Node.js; put npm on PATH")
        _fetch("Vercel's AI SDK", "npm", "install", "--prefix", folder, "--no-audit", "--no-fund", "ai@6", "zod@4")
        _mark_complete(folder)
    return folder


def python_with_ag_ui():
    folder = HOME / "ag-ui"
    if not _is_complete(folder):
        _fetch("AG-UI's SDK", sys.executable, "-m", "venv", folder)
        _from_pypi(folder, "ag-ui-protocol==1.*")
        _mark_complete(folder)
    return folder / "bin/python"


def _is_complete(folder):
    return (folder / "complete").exists()


def _mark_complete(folder):
    (folder / "complete").touch()


def _from_conda_forge(folder, *packages):
    installer = shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")
    if installer is None:
        pytest.skip(f"{folder.name} needs {packages[0]} from conda-forge; put micromamba, mamba or conda on PATH")
    shutil.rmtree(folder, ignore_errors=True)  # What an interrupted install has left.
    _fetch(packages[0], installer, "create", "-y", "-q", "-p", folder, "-c", "conda-forge", *packages)


def _from_pypi(folder, *packages):
    _fetch(packages[0], folder / "bin/python", "-m", "pip", "install", "--quiet", *packages)


def _fetch(what, *command):
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | OFFLINE)
    if done.returncode:
        pytest.skip(f"{what} can't be installed here: {(done.stdout + done.stderr).strip()[-500:]}")
