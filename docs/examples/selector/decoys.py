"""A small selector with prompts of its own. It speaks in lines and percentages, not in JSON."""

import random
import re
from decimal import Decimal


def plain(text):
    return " ".join(re.sub(r"^[A-D]\. ", "", text).lower().split()).rstrip(".")


async def lines_from(model, prompt, frames):
    reply = await model.chat_with_images([{"role": "user", "content": prompt}], list(frames))
    if reply.finish_reason == "length":
        raise ValueError("the reply was cut off")
    return [line.strip().removeprefix("- ") for line in reply.content.splitlines()]


async def rate(model, question, claims, frames):
    listed = "".join(f"\n* {claim}" for claim in claims)
    prompt = f"RATE how well the pictures support each answer to: {question}{listed}\n"
    lines = await lines_from(model, prompt + "Give one percentage a line.", frames)
    percents = [float(line.rstrip("%")) for line in lines if line]
    if not all(-5 <= percent <= 105 for percent in percents):
        raise ValueError(f"not percentages: {percents}")
    ratings = (min(max(Decimal(str(percent)) / 100, 0), 1) for percent in percents)
    return dict(zip(claims, ratings, strict=True))


async def find_decoys(model, question, truth, frames, *, context, count, gaps, seed):
    """`gaps` is the least gap below the truth, then the widest gaps to try in turn."""
    least, *widths = (Decimal(str(round(gap, 6))) for gap in gaps)
    shuffler, ratings, truth_rating = random.Random(seed), {}, None
    brief = f"LIST {count} wrong answers, one a line.\nQ: {question}\nA: {truth}\n{context}"
    for tries, widest in enumerate([widths[0], *widths]):
        fresh = {}
        if tries < 2:
            taken = {"", *map(plain, [truth, *ratings])}
            for line in await lines_from(model, brief, frames):
                if plain(line) not in taken:
                    fresh.setdefault(plain(line), line)
        if fresh:
            claims = [truth, *fresh.values()]
            if seed is not None:
                shuffler.shuffle(claims)
            rated = await rate(model, question, claims, frames)
            truth_rating = rated[truth] if truth_rating is None else truth_rating
            ratings |= {decoy: rated[decoy] for decoy in fresh.values()}
        near = [decoy for decoy in ratings if least <= truth_rating - ratings[decoy] <= widest]
        if len(near) >= 3:
            return sorted(near, key=lambda decoy: -ratings[decoy])[:3], ratings, truth_rating, tries
    return [], ratings, truth_rating, tries
