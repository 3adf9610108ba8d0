package vulkan

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"sync"
	"testing"
	"unsafe"

	"github.com/ebitengine/purego"
)

// A handle names a Vulkan object. The structs in this file have the layout of Vulkan's on a 64-bit machine.
type handle = uintptr

// A header starts each struct that Vulkan is given.
type header struct {
	kind uint32
	next unsafe.Pointer
}

// Values of VkStructureType.
const (
	applicationInfo     = 0
	instanceInfo        = 1
	queueInfo           = 2
	deviceInfo          = 3
	submitInfo          = 4
	memoryInfo          = 5
	bufferInfo          = 12
	shaderInfo          = 16
	stageInfo           = 18
	computePipelineInfo = 29
	pipelineLayoutInfo  = 30
	setLayoutInfo       = 32
	descriptorPoolInfo  = 33
	setInfo             = 34
	descriptorWrite     = 35
	commandPoolInfo     = 39
	commandBufferInfo   = 40
	commandBeginInfo    = 42
	features11          = 49
	features12          = 51
	features2           = 1000059000
)

const (
	vulkan12      = 1<<22 | 2<<12
	cpuDevice     = 4
	storageBuffer = 7
	storageUsage  = 0x20
	computeStage  = 0x20
	computePoint  = 1
)

// A device is lavapipe, which has one queue, and one type of memory that the host shares coherently.
type device struct {
	library, logical, queue handle
}

var openOnce = sync.OnceValues(open)

func lavapipe(t *testing.T) *device {
	t.Helper()
	d, err := openOnce()
	if err != nil && os.Getenv("STRATA_REQUIRE_VULKAN") == "1" {
		t.Fatalf("lavapipe is required: %v", err)
	} else if err != nil {
		t.Skipf("install libvulkan1 and mesa-vulkan-drivers: %v", err)
	}
	return d
}

// call takes integers and pointers, and returns the function's VkResult, if it has one.
func (d *device) call(name string, args ...any) int32 {
	function, err := purego.Dlsym(d.library, name)
	if err != nil {
		panic(err)
	}
	words := make([]uintptr, len(args))
	for i, arg := range args {
		switch v := reflect.ValueOf(arg); {
		case v.CanInt():
			words[i] = uintptr(v.Int())
		case v.CanUint():
			words[i] = uintptr(v.Uint())
		default:
			words[i] = v.Pointer()
		}
	}
	result, _, _ := purego.SyscallN(function, words...)
	runtime.KeepAlive(args)
	return int32(result)
}

func open() (d *device, err error) {
	d = new(device)
	if d.library, err = purego.Dlopen("libvulkan.so.1", purego.RTLD_NOW); err != nil {
		return nil, err
	}
	type application struct {
		header
		_, _, _ uintptr
		_, api  uint32
	}
	var instance handle
	if result := d.call("vkCreateInstance", &struct {
		header
		_           uint32
		application *application
		_           [4]uintptr
	}{header: header{kind: instanceInfo}, application: &application{header: header{kind: applicationInfo}, api: vulkan12}}, 0, &instance); result != 0 {
		return nil, fmt.Errorf("vkCreateInstance gave %d", result)
	}
	count, physicals := uint32(16), make([]handle, 16)
	if result := d.call("vkEnumeratePhysicalDevices", instance, &count, physicals); result < 0 {
		return nil, fmt.Errorf("vkEnumeratePhysicalDevices gave %d", result)
	}
	for _, physical := range physicals[:count] {
		var properties struct {
			_    [4]uint32
			kind uint32
			_    [128]uint64
		}
		if d.call("vkGetPhysicalDeviceProperties", physical, &properties); properties.kind == cpuDevice {
			return d, d.connect(physical)
		}
	}
	return nil, errors.New("no Vulkan device runs on the CPU")
}

// connect turns on every feature that the device has.
func (d *device) connect(physical handle) error {
	var features unsafe.Pointer
	for _, kind := range []uint32{features12, features11, features2} {
		features = unsafe.Pointer(&struct {
			header
			_ [64]uint32
		}{header: header{kind, features}})
	}
	d.call("vkGetPhysicalDeviceFeatures2", physical, features)
	type queues struct {
		header
		_, _, count uint32
		priority    *float32
	}
	if result := d.call("vkCreateDevice", physical, &struct {
		header
		_, count uint32
		queues   *queues
		_        [5]uintptr
	}{header: header{deviceInfo, features}, count: 1, queues: &queues{header: header{kind: queueInfo}, count: 1, priority: new(float32)}}, 0, &d.logical); result != 0 {
		return fmt.Errorf("vkCreateDevice gave %d", result)
	}
	d.call("vkGetDeviceQueue", d.logical, 0, 0, &d.queue)
	return nil
}

// A job makes objects that last until its test ends, and fails that test if Vulkan refuses.
type job struct {
	*device
	t *testing.T
}

func (j job) must(name string, args ...any) {
	j.t.Helper()
	if result := j.call(name, args...); result != 0 {
		j.t.Fatalf("%s gave %d", name, result)
	}
}

func (j job) create(object string, info any) (made handle) {
	j.t.Helper()
	j.must("vkCreate"+object, j.logical, info, 0, &made)
	j.t.Cleanup(func() { j.call("vkDestroy"+object, j.logical, made, 0) })
	return made
}

// A buffer is device memory, whose bytes the host can read and write.
type buffer struct {
	handle handle
	bytes  []byte
}

func (j job) newBuffer(data []byte) buffer {
	size := uint64(len(data)/4+1) * 4 // Shaders may reach narrow elements by the word.
	made := j.create("Buffer", &struct {
		header
		_     uint32
		size  uint64
		usage uint32
		_     [5]uint32
	}{header: header{kind: bufferInfo}, size: size, usage: storageUsage})
	var needs struct{ size, _, _ uint64 }
	j.call("vkGetBufferMemoryRequirements", j.logical, made, &needs)
	var memory handle
	j.must("vkAllocateMemory", j.logical, &struct {
		header
		size, _ uint64
	}{header: header{kind: memoryInfo}, size: needs.size}, 0, &memory)
	j.t.Cleanup(func() { j.call("vkFreeMemory", j.logical, memory, 0) })
	j.must("vkBindBufferMemory", j.logical, made, memory, 0)
	var mapped *byte
	j.must("vkMapMemory", j.logical, memory, 0, size, 0, &mapped)
	bytes := unsafe.Slice(mapped, len(data))
	copy(bytes, data)
	return buffer{made, bytes}
}

// A list is the struct that holds only flags and an array.
type list[T any] struct {
	header
	_, count uint32
	items    *T
	_        [2]uintptr
}

func listOf[T any](kind uint32, items ...T) *list[T] {
	return &list[T]{header: header{kind: kind}, count: uint32(len(items)), items: unsafe.SliceData(items)}
}

// bind returns a descriptor set in which buffer i has binding i, and the layout for a pipeline that uses it.
func (j job) bind(buffers []buffer) (set, layout handle) {
	type binding struct {
		number, kind, count, stages uint32
		_                           uintptr
	}
	var bindings []binding
	for i := range buffers {
		bindings = append(bindings, binding{number: uint32(i), kind: storageBuffer, count: 1, stages: computeStage})
	}
	setLayout := j.create("DescriptorSetLayout", listOf(setLayoutInfo, bindings...))
	pool := j.create("DescriptorPool", &struct {
		header
		_, sets, count uint32
		sizes          *[2]uint32
	}{header: header{kind: descriptorPoolInfo}, sets: 1, count: 1, sizes: &[2]uint32{storageBuffer, uint32(len(buffers))}})
	j.must("vkAllocateDescriptorSets", j.logical, &struct {
		header
		pool    handle
		count   uint32
		layouts *handle
	}{header{kind: setInfo}, pool, 1, &setLayout}, &set)
	for i, b := range buffers {
		const wholeSize = ^uintptr(0)
		j.call("vkUpdateDescriptorSets", j.logical, 1, &struct {
			header
			set                     handle
			binding, _, count, kind uint32
			_                       uintptr
			buffer                  *[3]uintptr
			_                       uintptr
		}{header: header{kind: descriptorWrite}, set: set, binding: uint32(i), count: 1, kind: storageBuffer, buffer: &[3]uintptr{b.handle, 0, wholeSize}}, 0, 0)
	}
	return set, j.create("PipelineLayout", listOf(pipelineLayoutInfo, setLayout))
}

func (j job) newPipeline(binary []byte, entry string, layout handle) (pipeline handle) {
	shader := j.create("ShaderModule", &struct {
		header
		_    uint32
		size uintptr
		code *byte
	}{header: header{kind: shaderInfo}, size: uintptr(len(binary)), code: &binary[0]})
	type stage struct {
		header
		_, stage uint32
		shader   handle
		name     *byte
		_        uintptr
	}
	j.must("vkCreateComputePipelines", j.logical, 0, 1, &struct {
		header
		_            uint32
		stage        stage
		layout, _, _ handle
	}{
		header: header{kind: computePipelineInfo}, layout: layout,
		stage: stage{header: header{kind: stageInfo}, stage: computeStage, shader: shader, name: &append([]byte(entry), 0)[0]},
	}, 0, &pipeline)
	j.t.Cleanup(func() { j.call("vkDestroyPipeline", j.logical, pipeline, 0) })
	return pipeline
}

// dispatch runs one entry point of a binary on a grid of workgroups, and waits for it.
func (j job) dispatch(binary []byte, entry string, groups [3]uint32, buffers []buffer) {
	set, layout := j.bind(buffers)
	pipeline := j.newPipeline(binary, entry, layout)
	var commands handle
	j.must("vkAllocateCommandBuffers", j.logical, &struct {
		header
		pool     handle
		_, count uint32
	}{header: header{kind: commandBufferInfo}, pool: j.create("CommandPool", listOf[byte](commandPoolInfo)), count: 1}, &commands)
	j.must("vkBeginCommandBuffer", commands, listOf[byte](commandBeginInfo))
	j.call("vkCmdBindPipeline", commands, computePoint, pipeline)
	j.call("vkCmdBindDescriptorSets", commands, computePoint, layout, 0, 1, &set, 0, 0)
	j.call("vkCmdDispatch", commands, groups[0], groups[1], groups[2])
	j.must("vkEndCommandBuffer", commands)
	j.must("vkQueueSubmit", j.queue, 1, &struct {
		header
		_        [3]uintptr
		count    uint32
		commands *handle
		_        [2]uintptr
	}{header: header{kind: submitInfo}, count: 1, commands: &commands}, 0)
	j.must("vkQueueWaitIdle", j.queue)
}
