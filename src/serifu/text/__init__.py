"""Reading Japanese and English. Whatever is found carries offsets into the original text."""
