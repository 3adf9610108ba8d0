package linalg

import "github.com/strata-compiler/strata/ir"

var poolingNchwMaxOp = ir.OpDef{
	Name: "linalg.pooling_nchw_max", Like: &windowed2D,
	Doc:     "Takes the greatest element in each window of an input laid out as NCHW. The second input gives only the window's shape.",
	Example: "linalg.pooling_nchw_max ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nchwHW", maps: "n c h+H w+W, H W -> n c h w", body: pool, fn: FnMaxSigned}},
}

var poolingNchwSumOp = ir.OpDef{
	Name: "linalg.pooling_nchw_sum", Like: &windowed2D,
	Doc:     "Adds up the elements in each window of an input laid out as NCHW. The second input gives only the window's shape.",
	Example: "linalg.pooling_nchw_sum ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nchwHW", maps: "n c h+H w+W, H W -> n c h w", body: pool, fn: FnAdd}},
}

var poolingNcwMaxOp = ir.OpDef{
	Name: "linalg.pooling_ncw_max", Like: &windowed1D,
	Doc:     "Takes the greatest element in each window of an input laid out as NCW. The second input gives only the window's shape.",
	Example: "linalg.pooling_ncw_max ins(%a, %b : memref<?x?x?xi32>, memref<?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "ncwW", maps: "n c w+W, W -> n c w", body: pool, fn: FnMaxSigned}},
}

var poolingNcwSumOp = ir.OpDef{
	Name: "linalg.pooling_ncw_sum", Like: &windowed1D,
	Doc:     "Adds up the elements in each window of an input laid out as NCW. The second input gives only the window's shape.",
	Example: "linalg.pooling_ncw_sum ins(%a, %b : memref<?x?x?xi32>, memref<?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "ncwW", maps: "n c w+W, W -> n c w", body: pool, fn: FnAdd}},
}

var poolingNdhwcMaxOp = ir.OpDef{
	Name: "linalg.pooling_ndhwc_max", Like: &windowed3D,
	Doc:     "Takes the greatest element in each window of an input laid out as NDHWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_ndhwc_max ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "ndhwcDHW", maps: "n d+D h+H w+W c, D H W -> n d h w c", body: pool, fn: FnMaxSigned}},
}

var poolingNdhwcMinOp = ir.OpDef{
	Name: "linalg.pooling_ndhwc_min", Like: &windowed3D,
	Doc:     "Takes the least element in each window of an input laid out as NDHWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_ndhwc_min ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "ndhwcDHW", maps: "n d+D h+H w+W c, D H W -> n d h w c", body: pool, fn: FnMinSigned}},
}

var poolingNdhwcSumOp = ir.OpDef{
	Name: "linalg.pooling_ndhwc_sum", Like: &windowed3D,
	Doc:     "Adds up the elements in each window of an input laid out as NDHWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_ndhwc_sum ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "ndhwcDHW", maps: "n d+D h+H w+W c, D H W -> n d h w c", body: pool, fn: FnAdd}},
}

var poolingNhwcMaxOp = ir.OpDef{
	Name: "linalg.pooling_nhwc_max", Like: &windowed2D,
	Doc:     "Takes the greatest element in each window of an input laid out as NHWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_nhwc_max ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwcHW", maps: "n h+H w+W c, H W -> n h w c", body: pool, fn: FnMaxSigned}},
}

var poolingNhwcMaxUnsignedOp = ir.OpDef{
	Name: "linalg.pooling_nhwc_max_unsigned", Like: &windowed2D,
	Doc:     "Takes the greatest unsigned integer in each window of an input laid out as NHWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_nhwc_max_unsigned ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwcHW", maps: "n h+H w+W c, H W -> n h w c", body: pool, fn: FnMaxUnsigned}},
}

var poolingNhwcMinOp = ir.OpDef{
	Name: "linalg.pooling_nhwc_min", Like: &windowed2D,
	Doc:     "Takes the least element in each window of an input laid out as NHWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_nhwc_min ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwcHW", maps: "n h+H w+W c, H W -> n h w c", body: pool, fn: FnMinSigned}},
}

var poolingNhwcMinUnsignedOp = ir.OpDef{
	Name: "linalg.pooling_nhwc_min_unsigned", Like: &windowed2D,
	Doc:     "Takes the least unsigned integer in each window of an input laid out as NHWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_nhwc_min_unsigned ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwcHW", maps: "n h+H w+W c, H W -> n h w c", body: pool, fn: FnMinUnsigned}},
}

var poolingNhwcSumOp = ir.OpDef{
	Name: "linalg.pooling_nhwc_sum", Like: &windowed2D,
	Doc:     "Adds up the elements in each window of an input laid out as NHWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_nhwc_sum ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwcHW", maps: "n h+H w+W c, H W -> n h w c", body: pool, fn: FnAdd}},
}

var poolingNwcMaxOp = ir.OpDef{
	Name: "linalg.pooling_nwc_max", Like: &windowed1D,
	Doc:     "Takes the greatest element in each window of an input laid out as NWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_nwc_max ins(%a, %b : memref<?x?x?xi32>, memref<?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nwcW", maps: "n w+W c, W -> n w c", body: pool, fn: FnMaxSigned}},
}

var poolingNwcMaxUnsignedOp = ir.OpDef{
	Name: "linalg.pooling_nwc_max_unsigned", Like: &windowed1D,
	Doc:     "Takes the greatest unsigned integer in each window of an input laid out as NWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_nwc_max_unsigned ins(%a, %b : memref<?x?x?xi32>, memref<?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nwcW", maps: "n w+W c, W -> n w c", body: pool, fn: FnMaxUnsigned}},
}

var poolingNwcMinOp = ir.OpDef{
	Name: "linalg.pooling_nwc_min", Like: &windowed1D,
	Doc:     "Takes the least element in each window of an input laid out as NWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_nwc_min ins(%a, %b : memref<?x?x?xi32>, memref<?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nwcW", maps: "n w+W c, W -> n w c", body: pool, fn: FnMinSigned}},
}

var poolingNwcMinUnsignedOp = ir.OpDef{
	Name: "linalg.pooling_nwc_min_unsigned", Like: &windowed1D,
	Doc:     "Takes the least unsigned integer in each window of an input laid out as NWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_nwc_min_unsigned ins(%a, %b : memref<?x?x?xi32>, memref<?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nwcW", maps: "n w+W c, W -> n w c", body: pool, fn: FnMinUnsigned}},
}

var poolingNwcSumOp = ir.OpDef{
	Name: "linalg.pooling_nwc_sum", Like: &windowed1D,
	Doc:     "Adds up the elements in each window of an input laid out as NWC. The second input gives only the window's shape.",
	Example: "linalg.pooling_nwc_sum ins(%a, %b : memref<?x?x?xi32>, memref<?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nwcW", maps: "n w+W c, W -> n w c", body: pool, fn: FnAdd}},
}
