"""Turns words into speech with the Kokoro model, which is downloaded from Hugging Face."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from misaki.espeak import EspeakFallback
from misaki.token import MToken
from misaki.zh import ZHG2P
from opencc import OpenCC

from models.workshop.sounds.signals import Signal
from models.workshop.speech.script import Voice
from ui.phrases import Language

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
RATE = 24_000
STYLE_SIZE = 256


class Kokoro:
    """The speech model, with the folder that holds its voices' `.bin` files."""

    def __init__(self, voices: Path) -> None:
        self._voices = voices
        options = onnxruntime.SessionOptions()
        # Lines are too short to gain from more threads, which only spin on a busy machine.
        options.intra_op_num_threads = 1
        self._model = onnxruntime.InferenceSession(
            hf_hub_download(MODEL, "onnx/model.onnx"), options
        )
        tokenizer = Path(hf_hub_download(MODEL, "tokenizer.json")).read_text("utf-8")
        self._tokens = json.loads(tokenizer)["model"]["vocab"]
        self._english, self._chinese = EspeakFallback(british=False), ZHG2P()
        # The dictionaries of words and readings are in simplified characters.
        self._simplified = OpenCC("t2s").convert

    def say(self, words: str, language: Language, voice: Voice) -> Signal:
        """Return the words as mono speech at `RATE`, with silence before and after."""
        tokens = [self._tokens[each] for each in self._phonemes(words, language)]
        # A voice holds one style for each length of utterance.
        styles = np.fromfile(self._voices / f"{voice.name}.bin", np.float32)
        inputs = {
            "input_ids": [[0, *tokens, 0]],
            "style": styles.reshape(-1, 1, STYLE_SIZE)[len(tokens) - 1],
            "speed": np.array([voice.speed], np.float32),
        }
        return np.asarray(self._model.run(None, inputs)[0][0], float)

    def _phonemes(self, words: str, language: Language) -> str:
        if language is Language.ENGLISH:
            return str(self._english(MToken(words, tag="", whitespace=""))[0])
        return str(self._chinese(self._simplified(words))[0])
