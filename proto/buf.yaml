version: v2
lint:
  use:
    - STANDARD
  ignore_only:
    # Soup's directions, teams and types keep the numbers of the rule book, which start at 0.
    ENUM_ZERO_VALUE_SUFFIX:
      - floodline/soup/v1/pieces.proto
breaking:
  use:
    - FILE
