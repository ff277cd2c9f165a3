"""How alike two short texts are, by a small pretrained sentence model. Used only to build data."""

from collections.abc import Iterable
from itertools import groupby

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

from tools.environment import CACHE

MODEL = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_SAVED = CACHE / f"embeddings-{_REVISION[:8]}.npz"
_BATCH = 64


class Embeddings:
    """Vectors for `texts`. They are kept on disk, so a second run computes only what is new."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._vectors: dict[str, np.ndarray] = {}
        if _SAVED.exists():
            saved = np.load(_SAVED)
            known = saved["texts"].tobytes().decode().split("\n")
            self._vectors = dict(zip(known, saved["vectors"], strict=True))
        if new := sorted(set(texts) - self._vectors.keys()):
            print(f"Embedding {len(new):,} texts...", flush=True)
            self._embed(new)
            joined = np.frombuffer("\n".join(self._vectors).encode(), np.uint8)
            np.savez(_SAVED, texts=joined, vectors=np.stack(list(self._vectors.values())))

    def likeness(self, one: str, other: str) -> float:
        return float(self._vectors[one].astype(np.float32) @ self._vectors[other])

    def _embed(self, texts: list[str]) -> None:
        tokenizer = Tokenizer.from_file(_fetch("tokenizer.json"))
        tokenizer.padding = None
        encode = tokenizer.compile().encode
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        # Not the quantized model, whose result for a text depends on the rest of its batch.
        model = onnxruntime.InferenceSession(_fetch("onnx/model.onnx"), options)
        tokens = {text: list(encode(text).ids) for text in texts}
        # Texts of one length need no padding.
        by_length = sorted(texts, key=lambda text: len(tokens[text]))
        for _, group in groupby(by_length, key=lambda text: len(tokens[text])):
            alike = list(group)
            for start in range(0, len(alike), _BATCH):
                batch = alike[start : start + _BATCH]
                ids = np.array([tokens[text] for text in batch], np.int64)
                inputs = {
                    "input_ids": ids,
                    "attention_mask": ids * 0 + 1,
                    "token_type_ids": ids * 0,
                }
                vectors = model.run(None, inputs)[0].mean(axis=1)
                vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
                self._vectors.update(zip(batch, vectors.astype(np.float16), strict=True))


def _fetch(name: str) -> str:
    return str(hf_hub_download(MODEL, name, revision=_REVISION))
