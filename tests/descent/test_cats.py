import hashlib

import pytest

from libjaeger import ArgumentError
from libjaeger.descent import CAT_COUNT, cat

CATS = [cat(number) for number in range(1, CAT_COUNT + 1)]


def test_no_two_of_the_500_share_a_name_or_an_epitaph():
    assert len({each.name for each in CATS}) == len({each.epitaph for each in CATS}) == 500


def test_names_and_epitaphs_fit_on_a_line():
    assert max(len(each.name) for each in CATS) <= 30
    assert max(len(each.epitaph) for each in CATS) <= 90
    assert all(f"{each.name}{each.epitaph}".isprintable() for each in CATS)


def test_no_deed_is_told_twice_among_the_first_cats():
    assert len({each.epitaph[:24] for each in CATS if each.look == 0}) == 100


def test_coats_vary_and_their_patterns_show():
    coats = {each.coat for each in CATS}
    assert len(coats) > 400
    for coat in coats:
        assert all(0 <= part <= 255 for part in (*coat.fur, *coat.marks, *coat.eyes))
        contrast = sum(abs(a - b) for a, b in zip(coat.fur, coat.marks, strict=True))
        assert contrast == 0 if coat.pattern == "plain" else contrast > 80


def test_a_number_in_an_album_keeps_its_cat():
    names = "\n".join(each.name for each in CATS)
    assert hashlib.sha256(names.encode()).hexdigest()[:12] == "cf510b0b7555"


@pytest.mark.parametrize("number", [0, 501, 1.0, True, "1"])
def test_there_is_no_other_cat(number):
    with pytest.raises(ArgumentError, match="from 1 to 500"):
        cat(number)
