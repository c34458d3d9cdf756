"""Hands the reading of files and the comparison of words to the workers of a Dask cluster."""

from distsim_db.cluster.blocks import store_neighbours
from distsim_db.cluster.shards import ClusterImporter
from distsim_db.cluster.tasks import Cluster, connect

__all__ = ["Cluster", "ClusterImporter", "connect", "store_neighbours"]
