# The units and their lessons, in order. A unit is a folder here, and a lesson is a Markdown file in it.

rule:
  - simulation
  - manhattan
  - ties
  - loop
  - first-program

testing:
  - first-difference
  - suspects
  - counterexample
  - tracing
  - edge-cases

layout:
  - coordinates
  - lookup-table
  - hard-coding
  - data-and-logic
  - complexity

greedy:
  - greedy-choice
  - exchange
  - lucky-order
  - off-by-one
  - count-and-sort

bfs:
  - rings
  - visited
  - assumptions
  - queue
  - precompute

counting:
  - cases
  - recurrence
  - overlap
  - table
  - remainders

dp:
  - brute-force
  - greedy-fails
  - state
  - transition
  - whole-dp

review:
  - read-the-ask
  - doubt
  - three-checks
  - limits
  - blank-file

stack:
  - last-in-first-out
  - middle-insert
  - two-stacks
  - only-the-top
  - whole-editor

hash:
  - prefixes
  - too-many-pairs
  - sorted-strings
  - slices
  - store-and-look-up

backtracking:
  - go-deep
  - undoing
  - pruning
  - one-call
  - every-start

heap:
  - cheapest-way
  - bfs-fails
  - priority-queue
  - dijkstra
  - keypad-graph

bisect:
  - guess-and-check
  - halve-the-range
  - safe-bounds
  - search-loop
  - billion-calls
