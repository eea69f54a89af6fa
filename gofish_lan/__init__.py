"""Go Fish over SSH. The public interface is the command line; see docs/architecture.md."""
