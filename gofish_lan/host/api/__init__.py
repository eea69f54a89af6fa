"""This package is the contract between the host and its front ends: what goes in and out."""
