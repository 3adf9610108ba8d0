package linalg

import "github.com/strata-compiler/strata/ir"

var conv1DNcwFcwOp = ir.OpDef{
	Name: "linalg.conv_1d_ncw_fcw", Like: &windowed1D,
	Doc:     "Convolves an input with a filter, laid out as NCW and FCW.",
	Example: "linalg.conv_1d_ncw_fcw ins(%a, %b : memref<?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nfwcW", maps: "n c w+W, f c W -> n f w", body: mulAdd}},
}

var conv1DNwcWcfOp = ir.OpDef{
	Name: "linalg.conv_1d_nwc_wcf", Like: &windowed1D,
	Doc:     "Convolves an input with a filter, laid out as NWC and WCF.",
	Example: "linalg.conv_1d_nwc_wcf ins(%a, %b : memref<?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nwfWc", maps: "n w+W c, W c f -> n w f", body: mulAdd}},
}

var conv1DOp = ir.OpDef{
	Name: "linalg.conv_1d", Like: &named,
	Doc:     "Convolves an input with a filter of rank 1, with no batch or channels.",
	Example: "linalg.conv_1d ins(%a, %b : memref<?xi32>, memref<?xi32>) outs(%c : memref<?xi32>)",
	Traits:  []ir.Trait{formula{loops: "wW", maps: "w+W, W -> w", body: mulAdd}},
}

var conv2DNchwFchwOp = ir.OpDef{
	Name: "linalg.conv_2d_nchw_fchw", Like: &windowed2D,
	Doc:     "Convolves an input with a filter, laid out as NCHW and FCHW.",
	Example: "linalg.conv_2d_nchw_fchw ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nfhwcHW", maps: "n c h+H w+W, f c H W -> n f h w", body: mulAdd}},
}

var conv2DNchwFchwQOp = ir.OpDef{
	Name: "linalg.conv_2d_nchw_fchw_q", Like: &windowed2D,
	Doc: "Convolves an input with a filter, laid out as NCHW and FCHW, less their zero points.",
	Example: "linalg.conv_2d_nchw_fchw_q ins(%a, %b, %az, %bz : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i32, i32) " +
		"outs(%c : memref<?x?x?x?xi32>)",
	Traits: []ir.Trait{formula{loops: "nfhwcHW", maps: "n c h+H w+W, f c H W, (), () -> n f h w", body: mulAddQuantized}},
}

var conv2DNgchwFgchwOp = ir.OpDef{
	Name: "linalg.conv_2d_ngchw_fgchw", Like: &windowed2D,
	Doc:     "Convolves an input with a filter, laid out as NGCHW and FGCHW.",
	Example: "linalg.conv_2d_ngchw_fgchw ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "ngfhwcHW", maps: "n g c h+H w+W, f g c H W -> n g f h w", body: mulAdd}},
}

var conv2DNgchwGfchwOp = ir.OpDef{
	Name: "linalg.conv_2d_ngchw_gfchw", Like: &windowed2D,
	Doc:     "Convolves an input with a filter, laid out as NGCHW and GFCHW.",
	Example: "linalg.conv_2d_ngchw_gfchw ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "ngfhwcHW", maps: "n g c h+H w+W, g f c H W -> n g f h w", body: mulAdd}},
}

var conv2DNgchwGfchwQOp = ir.OpDef{
	Name: "linalg.conv_2d_ngchw_gfchw_q", Like: &windowed2D,
	Doc: "Convolves an input with a filter, laid out as NGCHW and GFCHW, less their zero points.",
	Example: "linalg.conv_2d_ngchw_gfchw_q ins(%a, %b, %az, %bz : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>, i32, i32) " +
		"outs(%c : memref<?x?x?x?x?xi32>)",
	Traits: []ir.Trait{formula{loops: "ngfhwcHW", maps: "n g c h+H w+W, g f c H W, (), () -> n g f h w", body: mulAddQuantized}},
}

var conv2DNhwcFhwcOp = ir.OpDef{
	Name: "linalg.conv_2d_nhwc_fhwc", Like: &windowed2D,
	Doc:     "Convolves an input with a filter, laid out as NHWC and FHWC.",
	Example: "linalg.conv_2d_nhwc_fhwc ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwfHWc", maps: "n h+H w+W c, f H W c -> n h w f", body: mulAdd}},
}

var conv2DNhwcFhwcQOp = ir.OpDef{
	Name: "linalg.conv_2d_nhwc_fhwc_q", Like: &windowed2D,
	Doc: "Convolves an input with a filter, laid out as NHWC and FHWC, less their zero points.",
	Example: "linalg.conv_2d_nhwc_fhwc_q ins(%a, %b, %az, %bz : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i32, i32) " +
		"outs(%c : memref<?x?x?x?xi32>)",
	Traits: []ir.Trait{formula{loops: "nhwfHWc", maps: "n h+H w+W c, f H W c, (), () -> n h w f", body: mulAddQuantized}},
}

var conv2DNhwcHwcfOp = ir.OpDef{
	Name: "linalg.conv_2d_nhwc_hwcf", Like: &windowed2D,
	Doc:     "Convolves an input with a filter, laid out as NHWC and HWCF.",
	Example: "linalg.conv_2d_nhwc_hwcf ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwfHWc", maps: "n h+H w+W c, H W c f -> n h w f", body: mulAdd}},
}

var conv2DNhwcHwcfQOp = ir.OpDef{
	Name: "linalg.conv_2d_nhwc_hwcf_q", Like: &windowed2D,
	Doc: "Convolves an input with a filter, laid out as NHWC and HWCF, less their zero points.",
	Example: "linalg.conv_2d_nhwc_hwcf_q ins(%a, %b, %az, %bz : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i32, i32) " +
		"outs(%c : memref<?x?x?x?xi32>)",
	Traits: []ir.Trait{formula{loops: "nhwfHWc", maps: "n h+H w+W c, H W c f, (), () -> n h w f", body: mulAddQuantized}},
}

var conv2DNhwgcGfhwcOp = ir.OpDef{
	Name: "linalg.conv_2d_nhwgc_gfhwc", Like: &windowed2D,
	Doc:     "Convolves an input with a filter, laid out as NHWGC and GFHWC.",
	Example: "linalg.conv_2d_nhwgc_gfhwc ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwgfHWc", maps: "n h+H w+W g c, g f H W c -> n h w g f", body: mulAdd}},
}

var conv2DNhwgcGfhwcQOp = ir.OpDef{
	Name: "linalg.conv_2d_nhwgc_gfhwc_q", Like: &windowed2D,
	Doc: "Convolves an input with a filter, laid out as NHWGC and GFHWC, less their zero points.",
	Example: "linalg.conv_2d_nhwgc_gfhwc_q ins(%a, %b, %az, %bz : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>, i32, i32) " +
		"outs(%c : memref<?x?x?x?x?xi32>)",
	Traits: []ir.Trait{formula{loops: "nhwgfHWc", maps: "n h+H w+W g c, g f H W c, (), () -> n h w g f", body: mulAddQuantized}},
}

var conv2DOp = ir.OpDef{
	Name: "linalg.conv_2d", Like: &named,
	Doc:     "Convolves an input with a filter of rank 2, with no batch or channels.",
	Example: "linalg.conv_2d ins(%a, %b : memref<?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "hwHW", maps: "h+H w+W, H W -> h w", body: mulAdd}},
}

var conv3DNcdhwFcdhwOp = ir.OpDef{
	Name: "linalg.conv_3d_ncdhw_fcdhw", Like: &windowed3D,
	Doc:     "Convolves an input with a filter, laid out as NCDHW and FCDHW.",
	Example: "linalg.conv_3d_ncdhw_fcdhw ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nfdhwcDHW", maps: "n c d+D h+H w+W, f c D H W -> n f d h w", body: mulAdd}},
}

var conv3DNdhwcDhwcfOp = ir.OpDef{
	Name: "linalg.conv_3d_ndhwc_dhwcf", Like: &windowed3D,
	Doc:     "Convolves an input with a filter, laid out as NDHWC and DHWCF.",
	Example: "linalg.conv_3d_ndhwc_dhwcf ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "ndhwfDHWc", maps: "n d+D h+H w+W c, D H W c f -> n d h w f", body: mulAdd}},
}

var conv3DNdhwcDhwcfQOp = ir.OpDef{
	Name: "linalg.conv_3d_ndhwc_dhwcf_q", Like: &windowed3D,
	Doc: "Convolves an input with a filter, laid out as NDHWC and DHWCF, less their zero points.",
	Example: "linalg.conv_3d_ndhwc_dhwcf_q ins(%a, %b, %az, %bz : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>, i32, i32) " +
		"outs(%c : memref<?x?x?x?x?xi32>)",
	Traits: []ir.Trait{formula{loops: "ndhwfDHWc", maps: "n d+D h+H w+W c, D H W c f, (), () -> n d h w f", body: mulAddQuantized}},
}

var conv3DOp = ir.OpDef{
	Name: "linalg.conv_3d", Like: &named,
	Doc:     "Convolves an input with a filter of rank 3, with no batch or channels.",
	Example: "linalg.conv_3d ins(%a, %b : memref<?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "dhwDHW", maps: "d+D h+H w+W, D H W -> d h w", body: mulAdd}},
}

var depthwiseConv1DNcwCwOp = ir.OpDef{
	Name: "linalg.depthwise_conv_1d_ncw_cw", Like: &windowed1D,
	Doc:     "Convolves each channel of an input with its own filter, laid out as NCW and CW.",
	Example: "linalg.depthwise_conv_1d_ncw_cw ins(%a, %b : memref<?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nwcW", maps: "n c w+W, c W -> n c w", body: mulAdd}},
}

var depthwiseConv1DNwcWcOp = ir.OpDef{
	Name: "linalg.depthwise_conv_1d_nwc_wc", Like: &windowed1D,
	Doc:     "Convolves each channel of an input with its own filter, laid out as NWC and WC.",
	Example: "linalg.depthwise_conv_1d_nwc_wc ins(%a, %b : memref<?x?x?xi32>, memref<?x?xi32>) outs(%c : memref<?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nwcW", maps: "n w+W c, W c -> n w c", body: mulAdd}},
}

var depthwiseConv1DNwcWcmOp = ir.OpDef{
	Name: "linalg.depthwise_conv_1d_nwc_wcm", Like: &windowed1D,
	Doc:     "Convolves each channel of an input with its own filter, laid out as NWC and WCM.",
	Example: "linalg.depthwise_conv_1d_nwc_wcm ins(%a, %b : memref<?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nwcmW", maps: "n w+W c, W c m -> n w c m", body: mulAdd}},
}

var depthwiseConv2DNchwChwOp = ir.OpDef{
	Name: "linalg.depthwise_conv_2d_nchw_chw", Like: &windowed2D,
	Doc:     "Convolves each channel of an input with its own filter, laid out as NCHW and CHW.",
	Example: "linalg.depthwise_conv_2d_nchw_chw ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwcHW", maps: "n c h+H w+W, c H W -> n c h w", body: mulAdd}},
}

var depthwiseConv2DNhwcHwcOp = ir.OpDef{
	Name: "linalg.depthwise_conv_2d_nhwc_hwc", Like: &windowed2D,
	Doc:     "Convolves each channel of an input with its own filter, laid out as NHWC and HWC.",
	Example: "linalg.depthwise_conv_2d_nhwc_hwc ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?x?xi32>) outs(%c : memref<?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwcHW", maps: "n h+H w+W c, H W c -> n h w c", body: mulAdd}},
}

var depthwiseConv2DNhwcHwcQOp = ir.OpDef{
	Name: "linalg.depthwise_conv_2d_nhwc_hwc_q", Like: &windowed2D,
	Doc: "Convolves each channel of an input with its own filter, laid out as NHWC and HWC, less their zero points.",
	Example: "linalg.depthwise_conv_2d_nhwc_hwc_q ins(%a, %b, %az, %bz : memref<?x?x?x?xi32>, memref<?x?x?xi32>, i32, i32) " +
		"outs(%c : memref<?x?x?x?xi32>)",
	Traits: []ir.Trait{formula{loops: "nhwcHW", maps: "n h+H w+W c, H W c, (), () -> n h w c", body: mulAddQuantized}},
}

var depthwiseConv2DNhwcHwcmOp = ir.OpDef{
	Name: "linalg.depthwise_conv_2d_nhwc_hwcm", Like: &windowed2D,
	Doc:     "Convolves each channel of an input with its own filter, laid out as NHWC and HWCM.",
	Example: "linalg.depthwise_conv_2d_nhwc_hwcm ins(%a, %b : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "nhwcmHW", maps: "n h+H w+W c, H W c m -> n h w c m", body: mulAdd}},
}

var depthwiseConv2DNhwcHwcmQOp = ir.OpDef{
	Name: "linalg.depthwise_conv_2d_nhwc_hwcm_q", Like: &windowed2D,
	Doc: "Convolves each channel of an input with its own filter, laid out as NHWC and HWCM, less their zero points.",
	Example: "linalg.depthwise_conv_2d_nhwc_hwcm_q ins(%a, %b, %az, %bz : memref<?x?x?x?xi32>, memref<?x?x?x?xi32>, i32, i32) " +
		"outs(%c : memref<?x?x?x?x?xi32>)",
	Traits: []ir.Trait{formula{loops: "nhwcmHW", maps: "n h+H w+W c, H W c m, (), () -> n h w c m", body: mulAddQuantized}},
}

var depthwiseConv3DNcdhwCdhwOp = ir.OpDef{
	Name: "linalg.depthwise_conv_3d_ncdhw_cdhw", Like: &windowed3D,
	Doc:     "Convolves each channel of an input with its own filter, laid out as NCDHW and CDHW.",
	Example: "linalg.depthwise_conv_3d_ncdhw_cdhw ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "ndhwDHWc", maps: "n c d+D h+H w+W, c D H W -> n c d h w", body: mulAdd}},
}

var depthwiseConv3DNdhwcDhwcOp = ir.OpDef{
	Name: "linalg.depthwise_conv_3d_ndhwc_dhwc", Like: &windowed3D,
	Doc:     "Convolves each channel of an input with its own filter, laid out as NDHWC and DHWC.",
	Example: "linalg.depthwise_conv_3d_ndhwc_dhwc ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?x?xi32>) outs(%c : memref<?x?x?x?x?xi32>)",
	Traits:  []ir.Trait{formula{loops: "ndhwDHWc", maps: "n d+D h+H w+W c, D H W c -> n d h w c", body: mulAdd}},
}

var depthwiseConv3DNdhwcDhwcmOp = ir.OpDef{
	Name: "linalg.depthwise_conv_3d_ndhwc_dhwcm", Like: &windowed3D,
	Doc: "Convolves each channel of an input with its own filter, laid out as NDHWC and DHWCM.",
	Example: "linalg.depthwise_conv_3d_ndhwc_dhwcm ins(%a, %b : memref<?x?x?x?x?xi32>, memref<?x?x?x?x?xi32>) " +
		"outs(%c : memref<?x?x?x?x?x?xi32>)",
	Traits: []ir.Trait{formula{loops: "ndhwmDHWc", maps: "n d+D h+H w+W c, D H W c m -> n d h w c m", body: mulAdd}},
}
