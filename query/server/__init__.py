"""The HTTP front: routes made from the service, who may ask, and reopening an index that is rebuilt."""
