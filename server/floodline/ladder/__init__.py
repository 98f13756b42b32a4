"""A ranked ladder and tournaments: their rules, storage, service, API and pages."""
