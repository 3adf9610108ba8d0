package nvvm

import "github.com/strata-compiler/strata/ir"

var laneIDOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.laneid", Like: &boundedRegister,
	Doc: "Gives the thread's lane in its warp.", Example: "%r = nvvm.read.ptx.sreg.laneid : i32",
}

var warpSizeOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.warpsize", Like: &boundedRegister,
	Doc: "Gives the number of lanes in a warp.", Example: "%r = nvvm.read.ptx.sreg.warpsize : i32",
}

var warpIDOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.warpid", Like: &boundedRegister,
	Doc: "Gives the warp's slot in its multiprocessor.", Example: "%r = nvvm.read.ptx.sreg.warpid : i32",
}

var warpDimOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.nwarpid", Like: &boundedRegister,
	Doc: "Gives the number of slots for warps.", Example: "%r = nvvm.read.ptx.sreg.nwarpid : i32",
}

var smIDOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.smid", Like: &boundedRegister,
	Doc: "Gives the number of the multiprocessor.", Example: "%r = nvvm.read.ptx.sreg.smid : i32",
}

var smDimOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.nsmid", Like: &boundedRegister,
	Doc: "Gives the bound on the numbers of multiprocessors.", Example: "%r = nvvm.read.ptx.sreg.nsmid : i32",
}

var gridIDOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.gridid", Like: &boundedRegister,
	Doc: "Gives the number of the grid's launch.", Example: "%r = nvvm.read.ptx.sreg.gridid : i32",
}

var laneMaskEqOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.lanemask.eq", Like: &constantRegister,
	Doc: "Gives the mask of the lanes equal to this one.", Example: "%r = nvvm.read.ptx.sreg.lanemask.eq : i32",
}

var laneMaskLeOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.lanemask.le", Like: &constantRegister,
	Doc: "Gives the mask of the lanes at or below this one.", Example: "%r = nvvm.read.ptx.sreg.lanemask.le : i32",
}

var laneMaskLtOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.lanemask.lt", Like: &constantRegister,
	Doc: "Gives the mask of the lanes below this one.", Example: "%r = nvvm.read.ptx.sreg.lanemask.lt : i32",
}

var laneMaskGeOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.lanemask.ge", Like: &constantRegister,
	Doc: "Gives the mask of the lanes at or above this one.", Example: "%r = nvvm.read.ptx.sreg.lanemask.ge : i32",
}

var laneMaskGtOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.lanemask.gt", Like: &constantRegister,
	Doc: "Gives the mask of the lanes above this one.", Example: "%r = nvvm.read.ptx.sreg.lanemask.gt : i32",
}

var threadIDXOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.tid.x", Like: &boundedRegister,
	Doc: "Gives the thread's index in its block, along x.", Example: "%r = nvvm.read.ptx.sreg.tid.x : i32",
}

var threadIDYOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.tid.y", Like: &boundedRegister,
	Doc: "Gives the thread's index in its block, along y.", Example: "%r = nvvm.read.ptx.sreg.tid.y : i32",
}

var threadIDZOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.tid.z", Like: &boundedRegister,
	Doc: "Gives the thread's index in its block, along z.", Example: "%r = nvvm.read.ptx.sreg.tid.z : i32",
}

var blockDimXOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.ntid.x", Like: &boundedRegister,
	Doc: "Gives the threads in a block, along x.", Example: "%r = nvvm.read.ptx.sreg.ntid.x : i32",
}

var blockDimYOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.ntid.y", Like: &boundedRegister,
	Doc: "Gives the threads in a block, along y.", Example: "%r = nvvm.read.ptx.sreg.ntid.y : i32",
}

var blockDimZOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.ntid.z", Like: &boundedRegister,
	Doc: "Gives the threads in a block, along z.", Example: "%r = nvvm.read.ptx.sreg.ntid.z : i32",
}

var blockIDXOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.ctaid.x", Like: &boundedRegister,
	Doc: "Gives the block's index in the grid, along x.", Example: "%r = nvvm.read.ptx.sreg.ctaid.x : i32",
}

var blockIDYOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.ctaid.y", Like: &boundedRegister,
	Doc: "Gives the block's index in the grid, along y.", Example: "%r = nvvm.read.ptx.sreg.ctaid.y : i32",
}

var blockIDZOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.ctaid.z", Like: &boundedRegister,
	Doc: "Gives the block's index in the grid, along z.", Example: "%r = nvvm.read.ptx.sreg.ctaid.z : i32",
}

var gridDimXOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.nctaid.x", Like: &boundedRegister,
	Doc: "Gives the blocks in the grid, along x.", Example: "%r = nvvm.read.ptx.sreg.nctaid.x : i32",
}

var gridDimYOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.nctaid.y", Like: &boundedRegister,
	Doc: "Gives the blocks in the grid, along y.", Example: "%r = nvvm.read.ptx.sreg.nctaid.y : i32",
}

var gridDimZOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.nctaid.z", Like: &boundedRegister,
	Doc: "Gives the blocks in the grid, along z.", Example: "%r = nvvm.read.ptx.sreg.nctaid.z : i32",
}

var clusterIDXOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.clusterid.x", Like: &boundedRegister, Traits: []ir.Trait{since(90)},
	Doc: "Gives the cluster's index in the grid, along x.", Example: "%r = nvvm.read.ptx.sreg.clusterid.x : i32",
}

var clusterIDYOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.clusterid.y", Like: &boundedRegister,
	Doc: "Gives the cluster's index in the grid, along y.", Example: "%r = nvvm.read.ptx.sreg.clusterid.y : i32",
}

var clusterIDZOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.clusterid.z", Like: &boundedRegister,
	Doc: "Gives the cluster's index in the grid, along z.", Example: "%r = nvvm.read.ptx.sreg.clusterid.z : i32",
}

var clusterDimXOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.nclusterid.x", Like: &boundedRegister,
	Doc: "Gives the clusters in the grid, along x.", Example: "%r = nvvm.read.ptx.sreg.nclusterid.x : i32",
}

var clusterDimYOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.nclusterid.y", Like: &boundedRegister,
	Doc: "Gives the clusters in the grid, along y.", Example: "%r = nvvm.read.ptx.sreg.nclusterid.y : i32",
}

var clusterDimZOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.nclusterid.z", Like: &boundedRegister,
	Doc: "Gives the clusters in the grid, along z.", Example: "%r = nvvm.read.ptx.sreg.nclusterid.z : i32",
}

var blockInClusterIDXOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.cluster.ctaid.x", Like: &boundedRegister, Traits: []ir.Trait{since(90)},
	Doc: "Gives the block's index in its cluster, along x.", Example: "%r = nvvm.read.ptx.sreg.cluster.ctaid.x : i32",
}

var blockInClusterIDYOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.cluster.ctaid.y", Like: &boundedRegister, Traits: []ir.Trait{since(90)},
	Doc: "Gives the block's index in its cluster, along y.", Example: "%r = nvvm.read.ptx.sreg.cluster.ctaid.y : i32",
}

var blockInClusterIDZOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.cluster.ctaid.z", Like: &boundedRegister, Traits: []ir.Trait{since(90)},
	Doc: "Gives the block's index in its cluster, along z.", Example: "%r = nvvm.read.ptx.sreg.cluster.ctaid.z : i32",
}

var clusterDimBlocksXOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.cluster.nctaid.x", Like: &boundedRegister, Traits: []ir.Trait{since(90)},
	Doc: "Gives the blocks in a cluster, along x.", Example: "%r = nvvm.read.ptx.sreg.cluster.nctaid.x : i32",
}

var clusterDimBlocksYOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.cluster.nctaid.y", Like: &boundedRegister, Traits: []ir.Trait{since(90)},
	Doc: "Gives the blocks in a cluster, along y.", Example: "%r = nvvm.read.ptx.sreg.cluster.nctaid.y : i32",
}

var clusterDimBlocksZOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.cluster.nctaid.z", Like: &boundedRegister,
	Doc: "Gives the blocks in a cluster, along z.", Example: "%r = nvvm.read.ptx.sreg.cluster.nctaid.z : i32",
}

var clusterIDOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.cluster.ctarank", Like: &boundedRegister, Traits: []ir.Trait{since(90)},
	Doc: "Gives the block's linear index in its cluster.", Example: "%r = nvvm.read.ptx.sreg.cluster.ctarank : i32",
}

var clusterDimOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.cluster.nctarank", Like: &boundedRegister,
	Doc: "Gives the number of blocks in a cluster.", Example: "%r = nvvm.read.ptx.sreg.cluster.nctarank : i32",
}

var totalSmemSizeOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.total.smem.size", Like: &constantRegister,
	Doc: "Gives the bytes of the block's shared memory.", Example: "%r = nvvm.read.ptx.sreg.total.smem.size : i32",
}

var dynamicSmemSizeOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.dynamic.smem.size", Like: &constantRegister,
	Doc: "Gives the bytes of shared memory that the launch asked for.", Example: "%r = nvvm.read.ptx.sreg.dynamic.smem.size : i32",
}

var aggrSmemSizeOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.aggr.smem.size", Like: &constantRegister, Traits: []ir.Trait{since(90)},
	Doc:     "Gives the bytes of the block's shared memory, with the reserved part.",
	Example: "%r = nvvm.read.ptx.sreg.aggr.smem.size : i32",
}

var clockOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.clock", Like: &changingRegister,
	Doc: "Gives a 32-bit count of cycles.", Example: "%r = nvvm.read.ptx.sreg.clock : i32",
}

var clock64Op = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.clock64", Like: &changingRegister,
	Doc: "Gives a 64-bit count of cycles.", Example: "%r = nvvm.read.ptx.sreg.clock64 : i64",
}

var globalTimerOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.globaltimer", Like: &changingRegister,
	Doc: "Gives the time in nanoseconds.", Example: "%r = nvvm.read.ptx.sreg.globaltimer : i64",
}

var globalTimerLoOp = ir.OpDef{
	Name: "nvvm.read.ptx.sreg.globaltimer.lo", Like: &changingRegister,
	Doc: "Gives the low half of the time in nanoseconds.", Example: "%r = nvvm.read.ptx.sreg.globaltimer.lo : i32",
}
