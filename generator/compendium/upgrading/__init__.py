"""Rule files of an earlier format to today's. Nothing else knows what the earlier formats were."""
