#!/usr/bin/env python
from taikai.cli import main

if __name__ == "__main__":
    main()
