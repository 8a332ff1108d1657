#!/bin/sh
# Starts the image's binary where its database can be written.
set -eu
if [ -w /data ]; then
    cd /data
else
    echo "/data is not writable for uid $(id -u), so files go to /tmp and will not last" >&2
    cd /tmp
fi
exec injection-gym "$@"
