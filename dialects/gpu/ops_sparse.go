package gpu

import "github.com/strata-compiler/strata/ir"

var createDnTensorOp = ir.OpDef{
	Name:    "gpu.create_dn_tensor",
	Doc:     "Describes a buffer to the sparse library as a dense vector or matrix.",
	Example: "%x = gpu.create_dn_tensor %buffer, %n : index into memref<?xf32>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "memref", Type: &ir.AnyRankedMemRef},
		{Name: "dims", Type: &ir.OnlyIndex, Arity: ir.Variadic},
	},
	Results: []ir.ValueDef{{Name: "dnTensor", Type: &denseTensor}, token},
	Format:  async + "$memref `,` $dims attr-dict `:` type($dims) `into` type($memref)",
}

var destroyDnTensorOp = ir.OpDef{
	Name:     "gpu.destroy_dn_tensor",
	Doc:      "Releases the handle of a dense tensor.",
	Example:  "gpu.destroy_dn_tensor %x",
	Operands: []ir.ValueDef{dependencies, {Name: "dnTensor", Type: &denseTensor}},
	Results:  []ir.ValueDef{token},
	Format:   async + "$dnTensor attr-dict",
}

var createCooOp = ir.OpDef{
	Name:    "gpu.create_coo",
	Doc:     "Describes a sparse matrix by the row and the column of each value.",
	Example: "%a = gpu.create_coo %m, %n, %count, %rows, %columns, %values : memref<?xindex>, memref<?xindex>, memref<?xf32>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "rows", Type: &ir.OnlyIndex},
		{Name: "cols", Type: &ir.OnlyIndex},
		{Name: "nnz", Type: &ir.OnlyIndex},
		{Name: "rowIdxs", Type: &ir.AnyRankedMemRef},
		{Name: "colIdxs", Type: &ir.AnyRankedMemRef},
		{Name: "values", Type: &ir.AnyRankedMemRef},
	},
	Results: []ir.ValueDef{{Name: "spmat", Type: &sparseMatrix}, token},
	Format: async + "$rows `,` $cols `,` $nnz `,` $rowIdxs `,` $colIdxs `,` $values " +
		"attr-dict `:` type($rowIdxs) `,` type($colIdxs) `,` type($values)",
}

var createCooAoSOp = ir.OpDef{
	Name:    "gpu.create_coo_aos",
	Doc:     "Describes a sparse matrix by one buffer of coordinate pairs.",
	Example: "%a = gpu.create_coo_aos %m, %n, %count, %pairs, %values : memref<?xindex>, memref<?xf32>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "rows", Type: &ir.OnlyIndex},
		{Name: "cols", Type: &ir.OnlyIndex},
		{Name: "nnz", Type: &ir.OnlyIndex},
		{Name: "idxs", Type: &ir.AnyRankedMemRef},
		{Name: "values", Type: &ir.AnyRankedMemRef},
	},
	Results: []ir.ValueDef{{Name: "spmat", Type: &sparseMatrix}, token},
	Format:  async + "$rows `,` $cols `,` $nnz `,` $idxs `,` $values attr-dict `:` type($idxs) `,` type($values)",
}

var createCsrOp = ir.OpDef{
	Name:    "gpu.create_csr",
	Doc:     "Describes a sparse matrix with compressed rows.",
	Example: "%a = gpu.create_csr %m, %n, %count, %starts, %columns, %values : memref<?xindex>, memref<?xindex>, memref<?xf32>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "rows", Type: &ir.OnlyIndex},
		{Name: "cols", Type: &ir.OnlyIndex},
		{Name: "nnz", Type: &ir.OnlyIndex},
		{Name: "rowPos", Type: &ir.AnyRankedMemRef},
		{Name: "colIdxs", Type: &ir.AnyRankedMemRef},
		{Name: "values", Type: &ir.AnyRankedMemRef},
	},
	Results: []ir.ValueDef{{Name: "spmat", Type: &sparseMatrix}, token},
	Format: async + "$rows `,` $cols `,` $nnz `,` $rowPos `,` $colIdxs `,` $values " +
		"attr-dict `:` type($rowPos) `,` type($colIdxs) `,` type($values)",
}

var createCscOp = ir.OpDef{
	Name:    "gpu.create_csc",
	Doc:     "Describes a sparse matrix with compressed columns.",
	Example: "%a = gpu.create_csc %m, %n, %count, %starts, %rows, %values : memref<?xindex>, memref<?xindex>, memref<?xf32>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "rows", Type: &ir.OnlyIndex},
		{Name: "cols", Type: &ir.OnlyIndex},
		{Name: "nnz", Type: &ir.OnlyIndex},
		{Name: "colPos", Type: &ir.AnyRankedMemRef},
		{Name: "rowIdxs", Type: &ir.AnyRankedMemRef},
		{Name: "values", Type: &ir.AnyRankedMemRef},
	},
	Results: []ir.ValueDef{{Name: "spmat", Type: &sparseMatrix}, token},
	Format: async + "$rows `,` $cols `,` $nnz `,` $colPos `,` $rowIdxs `,` $values " +
		"attr-dict `:` type($colPos) `,` type($rowIdxs) `,` type($values)",
}

var createBsrOp = ir.OpDef{
	Name:    "gpu.create_bsr",
	Doc:     "Describes a sparse matrix of dense blocks, with compressed rows of blocks.",
	Example: "%a = gpu.create_bsr %m, %n, %count, %h, %w, %starts, %columns, %values : memref<?xindex>, memref<?xindex>, memref<?xf32>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "brows", Type: &ir.OnlyIndex},
		{Name: "bcols", Type: &ir.OnlyIndex},
		{Name: "bnnz", Type: &ir.OnlyIndex},
		{Name: "rBlockSize", Type: &ir.OnlyIndex},
		{Name: "cBlockSize", Type: &ir.OnlyIndex},
		{Name: "bRowPos", Type: &ir.AnyRankedMemRef},
		{Name: "bColIdxs", Type: &ir.AnyRankedMemRef},
		{Name: "values", Type: &ir.AnyRankedMemRef},
	},
	Results: []ir.ValueDef{{Name: "spmat", Type: &sparseMatrix}, token},
	Format: async + "$brows `,` $bcols `,` $bnnz `,` $rBlockSize `,` $cBlockSize `,` $bRowPos `,` $bColIdxs `,` $values " +
		"attr-dict `:` type($bRowPos) `,` type($bColIdxs) `,` type($values)",
}

var create2To4SpMatOp = ir.OpDef{
	Name:    "gpu.create_2to4_spmat",
	Doc:     "Describes a dense buffer as a matrix with two zeros in every four elements.",
	Example: "%a = gpu.create_2to4_spmat {PRUNE_ONLY} %m, %n, %buffer : memref<?xf16>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "rows", Type: &ir.OnlyIndex},
		{Name: "cols", Type: &ir.OnlyIndex},
		{Name: "memref", Type: &ir.AnyRankedMemRef},
	},
	Results: []ir.ValueDef{{Name: "spMat", Type: &sparseMatrix}, token},
	Props:   []ir.PropDef{{Name: "pruneFlag", Attr: &pruningEnum, Default: "PRUNE_AND_CHECK"}},
	Format:  async + "`{` $pruneFlag `}` $rows `,` $cols `,` $memref attr-dict `:` type($memref)",
}

var destroySpMatOp = ir.OpDef{
	Name:     "gpu.destroy_sp_mat",
	Doc:      "Releases the handle of a sparse matrix.",
	Example:  "gpu.destroy_sp_mat %a",
	Operands: []ir.ValueDef{dependencies, {Name: "spmat", Type: &sparseMatrix}},
	Results:  []ir.ValueDef{token},
	Format:   async + "$spmat attr-dict",
}

var spMatGetSizeOp = ir.OpDef{
	Name:     "gpu.spmat_get_size",
	Doc:      "Gives a sparse matrix's numbers of rows, columns and stored values.",
	Example:  "%m, %n, %count = gpu.spmat_get_size %a",
	Operands: []ir.ValueDef{dependencies, {Name: "spmat", Type: &sparseMatrix}},
	Results: []ir.ValueDef{
		{Name: "rows", Type: &ir.OnlyIndex},
		{Name: "cols", Type: &ir.OnlyIndex},
		{Name: "nnz", Type: &ir.OnlyIndex},
		token,
	},
	Format: async + "$spmat attr-dict",
}

var setCsrPointersOp = ir.OpDef{
	Name:    "gpu.set_csr_pointers",
	Doc:     "Gives other buffers to a matrix with compressed rows.",
	Example: "gpu.set_csr_pointers %a, %starts, %columns, %values : memref<?xindex>, memref<?xindex>, memref<?xf32>",
	Operands: []ir.ValueDef{
		dependencies,
		{Name: "spmat", Type: &sparseMatrix},
		{Name: "positions", Type: &ir.AnyRankedMemRef},
		{Name: "coordinates", Type: &ir.AnyRankedMemRef},
		{Name: "values", Type: &ir.AnyRankedMemRef},
	},
	Results: []ir.ValueDef{token},
	Format: async + "$spmat `,` $positions `,` $coordinates `,` $values " +
		"attr-dict `:` type($positions) `,` type($coordinates) `,` type($values)",
}
