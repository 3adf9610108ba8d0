// Package ir is Strata's data model, which is MLIR's: ops hold regions, regions hold blocks, and blocks hold ops.
//
// Types and attributes are immutable and interned, so == compares them. An op is declared once, as an [OpDef];
// its generated view, such as arith.AddIOp, gives it typed accessors and carries its behaviour as methods, which
// generic code reaches with [As].
//
// Slices that this package returns belong to the IR. Do not write to them, and copy one that must outlive a change
// to its owner. Ops that are isolated from above may be changed concurrently; nothing else may.
package ir
