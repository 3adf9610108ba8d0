package linalg

import "github.com/strata-compiler/strata/ir"

var batchMatmulOp = ir.OpDef{
	Name: "linalg.batch_matmul", Like: &matmulLike,
	Doc:     "Is linalg.matmul for each of a batch of matrices.",
	Example: "linalg.batch_matmul ins(%a, %b : memref<?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "bmnk", maps: "b m k, b k n -> b m n", body: mulAdd}},
}

var batchMatvecOp = ir.OpDef{
	Name: "linalg.batch_matvec", Like: &named,
	Doc:     "Is linalg.matvec for each of a batch.",
	Example: "linalg.batch_matvec ins(%a, %b : memref<?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "bmk", maps: "b m k, b k -> b m", body: mulAdd}},
}

var batchMmt4DOp = ir.OpDef{
	Name: "linalg.batch_mmt4d", Like: &named,
	Doc:     "Is linalg.mmt4d for each of a batch.",
	Example: "linalg.batch_mmt4d ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "bMNKmnk", maps: "b M K m k, b N K n k -> b M N m n", body: mulAdd}},
}

var batchReduceMatmulOp = ir.OpDef{
	Name: "linalg.batch_reduce_matmul", Like: &matmulLike,
	Doc:     "Adds the products of a batch of pairs of matrices to one matrix.",
	Example: "linalg.batch_reduce_matmul ins(%a, %b : memref<?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "bmnk", maps: "b m k, b k n -> m n", body: mulAdd}},
}

var batchVecmatOp = ir.OpDef{
	Name: "linalg.batch_vecmat", Like: &named,
	Doc:     "Is linalg.vecmat for each of a batch.",
	Example: "linalg.batch_vecmat ins(%a, %b : memref<?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "bnk", maps: "b k, b k n -> b n", body: mulAdd}},
}

var dotOp = ir.OpDef{
	Name: "linalg.dot", Like: &named,
	Doc:     "Adds the dot product of two vectors to a number.",
	Example: "linalg.dot ins(%a, %b : memref<?xi32>, memref<?xi32>) outs(%c : memref<i32>)",
	Traits:  []ir.Trait{formula{loops: "k", maps: "k, k -> ()", body: mulAdd}},
}

var matmulOp = ir.OpDef{
	Name: "linalg.matmul", Like: &matmulLike,
	Doc:     "Adds the product of two matrices to a third. Indexing maps may transpose or broadcast the inputs.",
	Example: "linalg.matmul ins(%a, %b : memref<?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "mnk", maps: "m k, k n -> m n", body: mulAdd}},
}

var matvecOp = ir.OpDef{
	Name: "linalg.matvec", Like: &named,
	Doc:     "Adds the product of a matrix and a vector to a vector.",
	Example: "linalg.matvec ins(%a, %b : memref<?x?xi32>, memref<?xi32>) outs(%c : memref<?xi32>)",
	Traits:  []ir.Trait{formula{loops: "mk", maps: "m k, k -> m", body: mulAdd}},
}

var mmt4DOp = ir.OpDef{
	Name: "linalg.mmt4d", Like: &named,
	Doc:     "Is linalg.matmul on matrices of tiles, with the second input transposed.",
	Example: "linalg.mmt4d ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "MNKmnk", maps: "M K m k, N K n k -> M N m n", body: mulAdd}},
}

var quantizedBatchMatmulOp = ir.OpDef{
	Name: "linalg.quantized_batch_matmul", Like: &named,
	Doc: "Is linalg.batch_matmul after subtracting a zero point from each input.",
	Example: "linalg.quantized_batch_matmul ins(%a, %b, %az, %bz : memref<?x?x?xi32>, memref<?x?x?xi32>, i32, i32) " +
		"outs(%c : memref<?x?x?xi32>)",
	Traits: []ir.Trait{formula{loops: "bmnk", maps: "b m k, b k n, (), () -> b m n", body: mulAddQuantized}},
}

var quantizedMatmulOp = ir.OpDef{
	Name: "linalg.quantized_matmul", Like: &named,
	Doc:     "Is linalg.matmul after subtracting a zero point from each input.",
	Example: "linalg.quantized_matmul ins(%a, %b, %az, %bz : memref<?x?xi32>, memref<?x?xi32>, i32, i32) outs(%c : memref<?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "mnk", maps: "m k, k n, (), () -> m n", body: mulAddQuantized}},
}

var vecmatOp = ir.OpDef{
	Name: "linalg.vecmat", Like: &named,
	Doc:     "Adds the product of a vector and a matrix to a vector.",
	Example: "linalg.vecmat ins(%a, %b : memref<?xi32>, memref<?x?xi32>) outs(%c : memref<?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nk", maps: "k, k n -> n", body: mulAdd}},
}
