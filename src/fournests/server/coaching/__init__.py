"""The coach over HTTP. Its modules bring NumPy with them, so each is imported only when it is asked for."""

from fastapi import APIRouter

from fournests.server.coaching import at_table, positions, practice, reviews
from fournests.server.coaching.jobs import lifespan

router = APIRouter(prefix="/api", tags=["coach"], lifespan=lifespan)
for module in (at_table, reviews, positions, practice):
    router.include_router(module.router)
