"""Axis labels that several figures share."""

from snippets.drawing import say


def count_label(lang: str) -> str:
    return say(lang, "发芽数 k", "Seeds that sprout, k")


def rate_label(lang: str) -> str:
    return say(lang, "发芽概率 p", "Germination probability, p")


def log_label(lang: str) -> str:
    return say(lang, "对数似然", "Log-likelihood")


def centre_label(lang: str) -> str:
    return say(lang, "候选值 μ（厘米）", "Candidate μ (cm)")
