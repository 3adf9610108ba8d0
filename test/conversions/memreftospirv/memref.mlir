// RUN: opt %s --split-input-file --convert-memref-to-spirv | FileCheck %s

!shared = memref<8xi8, #spirv.storage_class<Workgroup>>
!own = memref<8xi8, #spirv.storage_class<Function>>

/// title: Store a packed element
/// spyre_only: false
/// Other invocations may write the rest of a shared word, so only that takes atomics.
// CHECK: spirv.GlobalVariable @__workgroup_mem__0 : !spirv.ptr<!spirv.struct<(!spirv.array<2 x i32>)>, Workgroup>
// CHECK-LABEL: @packed
// CHECK: spirv.AtomicAnd <Workgroup>
// CHECK-NEXT: spirv.AtomicOr <Workgroup>
// CHECK: spirv.Load "Function"
// CHECK-NEXT: spirv.BitwiseAnd
// CHECK-NEXT: spirv.BitwiseOr
// CHECK-NEXT: spirv.Store "Function"
// CHECK-NEXT: return
func.func @packed(%i: index, %v: i8) {
  %shared = memref.alloc() : !shared
  %own = memref.alloca() : !own
  memref.store %v, %shared[%i] : !shared
  memref.store %v, %own[%i] : !own
  memref.dealloc %shared : !shared
  return
}

!cell = memref<i32, strided<[], offset: 3>, #spirv.storage_class<Workgroup>>

/// title: Update an element atomically
/// spyre_only: false
/// The offset counts, even at rank 0.
// CHECK-LABEL: @atomic
// CHECK: %[[AT:.*]] = spirv.AccessChain %{{.*}}[%cst0_i32, %cst3_i32]
// CHECK-NEXT: spirv.AtomicUMax <Workgroup> <AcquireRelease> %[[AT]], %arg1
func.func @atomic(%m: !cell, %v: i32) -> i32 {
  %r = memref.atomic_rmw maxu %v, %m[] : (i32, !cell) -> i32
  return %r : i32
}

!halves = memref<4xf16, #spirv.storage_class<Workgroup>>
!ragged = memref<2x?xf32, #spirv.storage_class<Workgroup>>

/// title: Leave what a pointer cannot reach
/// spyre_only: false
/// That is a packed float, or an element behind a dynamic stride.
// CHECK-LABEL: @unreachable
// CHECK-NEXT: memref.load
// CHECK-NEXT: memref.load
func.func @unreachable(%a: !halves, %b: !ragged, %i: index) -> (f16, f32) {
  %x = memref.load %a[%i] : !halves
  %y = memref.load %b[%i, %i] : !ragged
  return %x, %y : f16, f32
}

// -----

!whole = memref<?xf32, #spirv.storage_class<CrossWorkgroup>>
!tail = memref<?xf32, strided<[1], offset: 5>, #spirv.storage_class<CrossWorkgroup>>

/// title: Add a static offset once
/// spyre_only: false
/// Each access adds it, so the cast leaves the pointer alone.
// CHECK-LABEL: @view
// CHECK-NOT: InBoundsPtrAccessChain
// CHECK: %[[AT:.*]] = spirv.IAdd %{{.*}}, %cst5_i32
// CHECK-NEXT: spirv.PtrAccessChain %{{.*}}[%[[AT]]]
module attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Kernel, Addresses], []>, #spirv.resource_limits<>>} {
  func.func @view(%m: !whole, %i: index) -> f32 {
    %tail = memref.reinterpret_cast %m to offset: [5], sizes: [%i], strides: [1] : !whole to !tail
    %r = memref.load %tail[%i] : !tail
    return %r : f32
  }
}

// -----

!image = memref<2x3xf32, #spirv.storage_class<Image>>

/// title: Fetch a texel
/// spyre_only: false
/// An image's first coordinate is the buffer's last index.
// CHECK-LABEL: @texel
// CHECK-DAG: %[[ROW:.*]] = builtin.unrealized_conversion_cast %arg1
// CHECK-DAG: %[[COLUMN:.*]] = builtin.unrealized_conversion_cast %arg2
// CHECK: %[[AT:.*]] = spirv.CompositeConstruct %[[COLUMN]], %[[ROW]]
// CHECK-NEXT: spirv.ImageFetch %{{.*}}, %[[AT]]
func.func @texel(%m: !image, %row: index, %column: index) -> f32 {
  %r = memref.load %m[%row, %column] : !image
  return %r : f32
}
