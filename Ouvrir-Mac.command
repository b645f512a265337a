#!/bin/sh
# A double click opens the notebooks. The Finder's PATH may lack the usual homes of Python.
cd "$(dirname "$0")" || exit 1
PATH="$PATH:/Library/Frameworks/Python.framework/Versions/Current/bin:/opt/homebrew/bin:/usr/local/bin"

# Apple's own python3 comes last: it is too old, and may offer to install Xcode's tools.
for python in python3.14 python3.13 python3.12 python3.11 python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" run.py lab "$@"
  fi
done

echo "Il faut d’abord installer Python, version 3.11 ou plus récente. C’est gratuit :"
echo "https://www.python.org/downloads/"
echo "Ensuite, double-cliquez de nouveau sur ce fichier."
exit 1
