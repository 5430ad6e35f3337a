"""Which of a dictionary's senses each use has, and which uses have none of them.

One use's cosine to a definition says little about whether the definition fits. So a sense is called unrecorded by the
mean of a whole cluster, and the fewer its uses, the clearer the case must be.
"""

from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.special import softmax

from scan_core.arrays import Bools, Floats, Ints, group_sums, unit
from scan_core.encoder.space import Prototypes, Rule, SenseSpace
from scan_core.senses.engines.clustering import LEAST_SHARE
from scan_core.senses.engines.merging import renumbered
from scan_core.senses.likeness import directions

CLUSTER_WEIGHT = 2 / 3  # of its cluster's mean in what is compared for one use
_OMITTED_WEIGHT = 0.3  # It is low, since WordNet has many definitions that say much the same as a recorded one.


@dataclass(frozen=True)
class Judge:
    """An inventory in an encoder's space."""

    prototypes: Prototypes
    omitted: Floats  # (W, S) the WordNet definitions that no recorded sense repeats
    rule: Rule

    @classmethod
    def of(cls, space: SenseSpace) -> "Judge":
        """The judge for the inventory that a space holds.

        A WordNet definition counts as recorded if it is near enough to a recorded sense, or is the nearest to one.
        """
        assert space.prototypes
        senses = directions(space.prototypes.vectors)
        omitted = np.zeros((0, senses.shape[1]), np.float32)
        if space.definitions:
            wordnet = directions(space.definitions.vectors)
            likeness = senses @ wordnet.T
            is_recorded = likeness.max(axis=0) + max(space.prototypes.leads) >= space.rule.same_definition
            is_recorded[likeness.argmax(axis=1)] = True
            omitted = wordnet[~is_recorded]
        return cls(space.prototypes, omitted, space.rule)

    def fits(self, points: Floats) -> Floats:
        """(N, R) how well each point fits each recorded sense."""
        return points @ directions(self.prototypes.vectors).T - np.array(self.prototypes.leads)

    def misfits(self, centres: Floats, sizes: Ints, best_fits: Floats) -> Bools:
        """(C,) the clusters that have no recorded sense, given how well each sense fits any uses at best (R,).

        Three things add up against a cluster: a poor fit to its nearest sense, a better fit of that sense to other
        uses, and a definition that the inventory lacks and that fits better. Each alone is weak evidence.
        """
        fits = self.fits(centres)
        fit = fits.max(axis=1)
        lead_of_others = np.maximum(best_fits[fits.argmax(axis=1)] - fit, 0)
        lead_of_omitted = np.maximum((centres @ self.omitted.T).max(axis=1, initial=-1) - fit, 0)
        needed = self.rule.least_fit + lead_of_others + _OMITTED_WEIGHT * lead_of_omitted
        return fit + self.rule.doubt / sizes < needed

    def best_fits(self, points: Floats, clusters: Ints) -> Floats:
        """(R,) how well each recorded sense surely fits some cluster."""
        centres, sizes = _centres(points, renumbered(clusters))
        return (self.fits(centres) - self.rule.doubt / sizes[:, None]).max(axis=0)

    def unrecorded(self, points: Floats, clusters: Ints) -> Bools:
        """(C,) the misfits among the clusters of a word's uses."""
        return self.misfits(*_centres(points, clusters), self.best_fits(points, clusters))

    def probabilities(self, points: Floats, clusters: Ints) -> Floats:
        """(N, R) each use's recorded sense. One whose own evidence is weak goes with its cluster.

        A sense with many examples is taken to be common.
        """
        sizes = np.bincount(clusters)
        means = group_sums(clusters, points, len(sizes)) / np.maximum(sizes, 1)[:, None]
        blended = unit(CLUSTER_WEIGHT * means[clusters] + (1 - CLUSTER_WEIGHT) * points)
        return softmax(self.rule.sharpness * self.fits(blended) + np.log1p(self.prototypes.examples), axis=1)

    def weighed_by_uses(self, probabilities: Floats, points: Floats, senses: Ints) -> Floats:
        """The probabilities (N, R), weighed by how like the other uses of each sense a use is.

        Definitions lie closer together than their uses do, so by them alone hardly any use would be secure. `senses`
        (N,) is what each use was given, which may be an unrecorded sense.
        """
        members = senses[:, None] == np.arange(probabilities.shape[1])
        sums = members.T.astype(np.float32) @ points + directions(self.prototypes.vectors)
        nearness = points @ unit(sums).T
        # A use is compared with its own sense as that would be without it.
        uses, use_senses = np.nonzero(members)
        nearness[uses, use_senses] = (points[uses] * unit(sums[use_senses] - points[uses])).sum(axis=1)
        return softmax(np.log(probabilities + 1e-30) + self.rule.sharpness * nearness, axis=1)


def _centres(points: Floats, clusters: Ints) -> tuple[Floats, Ints]:
    sizes = np.bincount(clusters)
    return unit(group_sums(clusters, points, len(sizes))), sizes


def groups_to_judge(points: Floats, clusters: Ints, rule: Rule) -> Ints:
    """(N,) the clusters, cut further in a word so rare that a single use is a fair share of it."""
    if len(points) <= 1 or len(points) > 1 / LEAST_SHARE:
        return renumbered(clusters)
    finer = fcluster(linkage(points, "average", "cosine"), rule.apart, "distance")
    return renumbered(clusters * (finer.max() + 1) + finer)
