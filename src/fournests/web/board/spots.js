/**
 * Where pawns stand, in the board's units. `draw/spots.py` reads this file too, so the table is plain JSON.
 *
 * `nest` is about the middle of a nest of the given size. `crowds` has a row for each number of pawns on a
 * square, from one. A spot is a share of the usable width and of the length; a radius is at most each share.
 *
 * A square is `even` if it is long enough, and not too broad for its length, and otherwise `oblong`. The
 * usable width leaves a margin, but is never less than `least_width` lengths: on the short squares at the
 * mitres, a pair would be tiny if it did not spill over.
 */
// biome-ignore format: JSON, with a line for each row
export const SPOTS = {
  "nest": { "size": 104, "radius": 24, "spots": [[-29, -29], [29, -29], [-29, 29], [29, 29]] },
  "largest_radius": 18,
  "most_without_piles": 4,
  "margin": 3,
  "even_from_length": 40,
  "even_below_ratio": 1.4,
  "least_width": { "even": 0, "oblong": 1.6 },
  "crowds": {
    "even": [
      { "radius": [1, 1], "spots": [[0, 0]] },
      { "radius": [1, 0.31], "spots": [[-0.21, -0.2], [0.21, 0.2]] },
      { "radius": [0.29, 0.42], "spots": [[-0.25, -0.26], [0.25, -0.26], [0, 0.26]] },
      { "radius": [0.29, 0.42], "spots": [[-0.25, -0.26], [0.25, -0.26], [-0.25, 0.26], [0.25, 0.26]] },
      { "radius": [0.19, 1], "spots": [[-0.33, -0.26], [0, -0.26], [0.33, -0.26], [-0.17, 0.26], [0.17, 0.26]] },
      { "radius": [0.19, 1], "spots": [[-0.33, -0.26], [0, -0.26], [0.33, -0.26], [-0.33, 0.26], [0, 0.26], [0.33, 0.26]] }
    ],
    "oblong": [
      { "radius": [1, 1], "spots": [[0, 0]] },
      { "radius": [0.245, 1], "spots": [[-0.25, 0], [0.25, 0]] },
      { "radius": [0.193, 1], "spots": [[-0.333, 0], [0, 0], [0.333, 0]] },
      { "radius": [0.2, 0.353], "spots": [[-0.36, -0.2], [-0.12, 0.2], [0.12, -0.2], [0.36, 0.2]] },
      { "radius": [0.17, 0.29], "spots": [[-0.33, -0.25], [0, -0.25], [0.33, -0.25], [-0.17, 0.25], [0.17, 0.25]] },
      { "radius": [0.17, 0.29], "spots": [[-0.33, -0.25], [0, -0.25], [0.33, -0.25], [-0.33, 0.25], [0, 0.25], [0.33, 0.25]] }
    ]
  }
};
