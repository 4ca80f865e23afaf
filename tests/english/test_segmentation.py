import pytest
from hypothesis import given
from hypothesis import strategies as st

from phrasense.corpus.readers.batches import segment


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Dr. Lee's dog isn't hot. It ran.", "Dr. Lee 's dog is n't hot . | It ran ."),
        ('"Why?" she said. "No!" He left.', '" Why ? " she said . | " No ! " | He left .'),
        ("The U.S. spent 1,200.50 dollars.", "The U.S. spent 1,200.50 dollars ."),
        ("a dog-tired man . he slept", "a dog - tired man . | he slept"),
    ],
)
def test_worked_examples(text, expected):
    sentences = segment(text, 1, 0, wrapped=False)
    assert " | ".join(" ".join(sentence.form) for sentence in sentences) == expected


@given(st.text(st.sampled_from("aZn't .!?\"'-1,\n") | st.characters(codec="utf-8"), max_size=60))
def test_no_character_is_lost_or_repeated(text):
    sentences = list(segment(text, 1, 0, wrapped=True))
    assert "".join(token for each in sentences for token in each.form) == "".join(text.split())
    assert all(sentence.form for sentence in sentences)
