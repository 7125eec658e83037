"""The kernel's rules as immutable values: `Rules`, `Position`, `Roll`, `Step` and `Play`.

Attributes with a leading underscore hold the kernel's buffers. The rest of the package may read them.
"""
