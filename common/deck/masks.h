/* Builds the masks of a pattern from a few shapes. No function here adds a mask twice, and each
 * returns false, leaving a part of its result, when there would be more than LIMIT_MASKS. */
#pragma once

#include "common/deck/pattern.h"

/* mask is not empty. */
bool masks_add(struct pattern *pattern, uint64_t mask);

/* Adds each mask's three quarter turns; on a card that is not square, its half turn. */
bool masks_rotate(struct pattern *pattern, const struct format *format);

/* Adds each mask with left and right exchanged. */
bool masks_mirror(struct pattern *pattern, const struct format *format);

/* Adds each mask at every other place where it fits on the card. */
bool masks_slide(struct pattern *pattern, const struct format *format);

/* Drops the masks that use the centre. Always succeeds. */
bool masks_avoid_center(struct pattern *pattern, const struct format *format);

/* Replaces the masks with every union of `count` of them. With `apart`, only masks that share no
 * cell are joined. LIMIT_MASKS applies to the number of combinations, which bounds the work too. */
bool masks_choose(struct pattern *pattern, int count, bool apart);

/* Replaces the masks with every union of one of them and one of the other's. */
bool masks_combine(struct pattern *pattern, const struct pattern *other);

/* Drops each mask that contains another, as it can never win first. */
void masks_reduce(struct pattern *pattern);
