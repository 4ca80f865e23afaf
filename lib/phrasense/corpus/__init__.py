"""From corpus files to sentence shards and Universal Dependencies trees."""
