"""The contract between the host and its front ends: what goes in, and what comes out."""
