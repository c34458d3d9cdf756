"""Hands the heavy steps of a load or a build to the workers of a Dask cluster."""

from distsim_db.cluster.building import ClusterWorkers
from distsim_db.cluster.shards import ClusterImporter
from distsim_db.cluster.tasks import Cluster, connect

__all__ = ["Cluster", "ClusterImporter", "ClusterWorkers", "connect"]
