from fournests.compiled.sources import PACKAGE as PACKAGE
