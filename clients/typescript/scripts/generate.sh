#!/usr/bin/env bash
# Writes the stubs in src/proto from proto/, under the given folder or else the SDK's.
# PROTOC is the command that runs protoc.
set -euo pipefail
cd "$(dirname "$0")/.."
out=${1:-.}/src/proto
mkdir -p "$out"

options=outputServices=generic-definitions,outputJsonMethods=false,outputPartialMethods=false
options+=,enumsAsLiterals=true,removeEnumPrefix=true,unrecognizedEnum=false
options+=,annotateFilesWithVersion=false,exportCommonSymbols=false
${PROTOC:-../../.venv/bin/python -m grpc_tools.protoc} -I../../proto \
    --plugin=node_modules/.bin/protoc-gen-ts_proto --ts_proto_out="$options:$out" \
    floodline/v1/agent.proto floodline/soup/v1/{pieces,turn}.proto
