// Package structured tests that the scf, affine and memref passes keep the meaning of generated programs.
package structured
