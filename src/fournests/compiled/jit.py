from fournests.compiled.cache import compiled_here

compiled = compiled_here
