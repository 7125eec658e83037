"""The value network: each side's chance to win from a position.

Each seat's features go through one shared layer. A second layer sees all the seats together, in turn order,
and gives each a score; the softmax of the sides' scores is their chances. Python callers start at
`inference`. `features`, `value`, `levels` and the searches are in the kernel's style, and share three arrays:

``weights``  rows of WIDTH numbers (laid out in `features.index`)
``work``     whole numbers: which rows are in use, and what is noted on the way (laid out in `scratch`)
``numbers``  how much of each of those rows, the two layers' outputs, and the chances
"""
