"""Runs the proofs, and holds their results against the ledger."""
