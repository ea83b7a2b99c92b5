"""Finds what is worth checking in a paper and its announcement. A lead is never a verdict."""

from smallprint.documents import Document
from smallprint.review import causes
from smallprint.review.lead import Lead
from smallprint.review.rules import (
    averages,
    best_claims,
    bold,
    bold_ties,
    differences,
    dropped_rivals,
    figure_labels,
    impossible_means,
    mixed_averages,
    model_sizes,
    own_arithmetic,
    percentages,
    prose_p_values,
    prose_results,
    prose_statistics,
    quoted_risks,
    quoted_shares,
    repeated_cells,
    reported_tests,
    sample_size,
    shares,
)
from smallprint.review.sources import ReviewedDocument, Sources

RULES = (
    averages,
    differences,
    percentages,
    shares,
    bold,
    bold_ties,
    impossible_means,
    repeated_cells,
    model_sizes,
    mixed_averages,
    dropped_rivals,
    best_claims,
    prose_results,
    prose_p_values,
    own_arithmetic,
    prose_statistics,
    quoted_shares,
    quoted_risks,
    sample_size,
    figure_labels,
    reported_tests,
)


def leads(paper: Document, announcement: Document | None = None) -> list[Lead]:
    """The weightiest first."""
    return leads_in(sources_of(paper, announcement))


def sources_of(paper: Document, announcement: Document | None = None) -> Sources:
    announced = ReviewedDocument("announcement", announcement) if announcement else None
    return Sources(ReviewedDocument("paper", paper), announced)


def leads_in(sources: Sources) -> list[Lead]:
    found = [lead for rule in RULES for lead in rule.leads(sources)]
    return sorted(causes.merged(found), key=lambda lead: -lead.weight)
