"""The page shows scores, claims and what to judge by."""

import json

import pytest
from helpers import case, suite, viewing
from playwright.sync_api import expect

import serifu


@pytest.fixture(autouse=True)
def judged(serve):
    claims = [{"claim": "送料は<b>無料", "support": ""}, {"claim": "翌日", "support": "翌日に届く"}]
    judge = serve(lambda request: json.dumps({"reason": "理由", "score": 2, "claims": claims, "verdict": "fail"}))
    asked = case(reply="送料は<b>無料で、翌日です。", judge=[{"criterion": "自然さ", "min": 4}, "根拠"])
    serifu.check(
        suite(asked | {"sources": ["翌日に届く"]}, judge=judge.target(), guidance="方言は可"), record="r.jsonl"
    )


def test_a_case_shows_its_score_and_each_claim(page):
    with viewing("r.jsonl") as url:
        page.goto(url)
        expect(page.locator(".detail")).to_contain_text("2 of 5 — 理由")
        expect(page.locator(".claim div:not(.aside)")).to_have_text(
            ["送料は<b>無料No support in the sources", "翌日Source: 翌日に届く"]
        )


def test_a_reviewer_sees_the_guidance_and_the_scale(page):
    with viewing("scenarios.yaml") as url:
        page.goto(f"{url}#/review")
        expect(page.locator(".asking .fold p")).to_be_visible()
        expect(page.locator(".asking")).to_contain_text(
            "guidance: 方言は可 It passes with a score of 4 or more. 5: 母語話者"
        )


def test_a_blind_sample_shows_the_guidance_but_no_score_or_claim(page):
    with viewing("r.jsonl", "--sample", "1") as url:
        page.goto(url)
        expect(page.locator(".asking")).to_contain_text("guidance: 方言は可")
        expect(page.locator("body")).not_to_contain_text("2 of 5")
        expect(page.locator(".claim")).to_have_count(0)
