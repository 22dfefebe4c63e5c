"""YAML in, checked story out; events in, sentences out."""
