"""Logistic regression on named features, with coefficients that read well as JSON."""

import math
from collections.abc import Mapping, Sequence

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

Coefficients = dict[str, float]


def fit(
    rows: Sequence[Mapping[str, float]],
    labels: Sequence[bool],
    weights: Sequence[float] | None = None,
) -> Coefficients:
    vectorizer = DictVectorizer(sparse=False)
    model = LogisticRegression(solver="newton-cholesky", tol=1e-8)
    model.fit(vectorizer.fit_transform(rows), labels, sample_weight=weights)
    named = zip(vectorizer.feature_names_, model.coef_[0], strict=True)
    return {"intercept": round(float(model.intercept_[0]), 3)} | {
        name: round(float(value), 3) for name, value in named
    }


def predict(coefficients: Coefficients, features: Mapping[str, float]) -> float:
    score = sum(coefficients.get(name, 0) * value for name, value in features.items())
    return 1 / (1 + math.exp(-score - coefficients["intercept"]))
