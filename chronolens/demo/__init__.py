"""The corpora and studies behind `chronolens demo`."""
