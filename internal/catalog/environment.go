package catalog

import (
	"cmp"
	"errors"
	"reflect"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/ext"
	"github.com/samber/lo"
	"github.com/tidwall/gjson"

	"github.com/teardown/teardown/internal/snapshot"
)

// Relatives finds the objects around one. It is asked only when an expression
// names them, because each answer can cost a read.
type Relatives interface {
	ClusterOf(o *snapshot.Object) (cluster, hosted *snapshot.Object)
	InfraClusterOf(o *snapshot.Object) *snapshot.Object
	MachineOf(o *snapshot.Object) *snapshot.Object
	DependentsOf(o *snapshot.Object) []*snapshot.Object
	NamespaceOf(o *snapshot.Object) *snapshot.Object
}

// Input is what expressions see.
type Input struct {
	Object *snapshot.Object
	// Other is the far end of a link.
	Other     *snapshot.Object
	Relatives Relatives
	// Snapshot holds the objects. It keeps count of what rules have cost, and of those that failed.
	Snapshot *snapshot.Snapshot
	// Err is the first failure of an expression, which then gave false or nothing.
	Err error

	vars  map[string]string
	meter meter
}

func (in *Input) fail(err error) {
	in.Err = cmp.Or(in.Err, err)
	in.Snapshot.RuleFailed(err)
}

// Bind evaluates an entry's Lets in order. One that fails stays unbound, so that whatever reads it fails too.
func (in *Input) Bind(lets []*Let) {
	in.vars = make(map[string]string, len(lets))
	for _, let := range lets {
		if text, ok := let.Value.eval(in).(types.String); ok {
			in.vars[let.Name] = string(text)
		}
	}
}

// BindMatch names the groups of a regular expression's match.
func (in *Input) BindMatch(names, match []string) {
	in.vars = make(map[string]string, len(names))
	for i, name := range names {
		in.vars[name] = match[i]
	}
}

// Parent implements cel.Activation.
func (in *Input) Parent() cel.Activation { return nil }

// ResolveName implements cel.Activation.
func (in *Input) ResolveName(name string) (any, bool) {
	switch name {
	case meterName:
		return &in.meter, true
	case "object":
		return wrap(in.Object), true
	case "other":
		return wrap(in.Other), true
	case "cluster":
		cluster, _ := in.Relatives.ClusterOf(in.Object)
		return wrap(cluster), true
	case "hosted":
		_, hosted := in.Relatives.ClusterOf(in.Object)
		return wrap(hosted), true
	case "infraCluster":
		return wrap(in.Relatives.InfraClusterOf(in.Object)), true
	case "machine":
		return wrap(in.Relatives.MachineOf(in.Object)), true
	case "ownNamespace":
		return wrap(in.Relatives.NamespaceOf(in.Object)), true
	case "dependents":
		all := lo.Map(in.Relatives.DependentsOf(in.Object), func(o *snapshot.Object, _ int) ref.Val { return wrap(o) })
		return types.NewRefValList(types.DefaultTypeAdapter, all), true
	case "vars":
		return in.vars, true
	}
	return nil, false
}

var objectType = cel.OpaqueType("Object")

// object reads fields by path, so that no object is ever decoded whole, and a
// missing field or object reads as empty instead of failing.
type object struct{ *snapshot.Object }

func wrap(o *snapshot.Object) object { return object{cmp.Or(o, &snapshot.Object{})} }

func (o object) ConvertToNative(reflect.Type) (any, error) {
	return nil, errors.New("an Object has no plain value")
}
func (o object) ConvertToType(ref.Type) ref.Val { return types.NewErr("an Object cannot be converted") }
func (o object) Equal(other ref.Val) ref.Val    { return types.Bool(other == ref.Val(o)) }
func (o object) Type() ref.Type                 { return objectType }
func (o object) Value() any                     { return o.Object }

var environment = sync.OnceValues(func() (*cel.Env, error) {
	texts, dict := cel.ListType(cel.StringType), cel.MapType(cel.StringType, cel.StringType)
	return cel.NewEnv(
		ext.Strings(), ext.Lists(), ext.TwoVarComprehensions(),
		cel.Variable("object", objectType), cel.Variable("other", objectType), cel.Variable("machine", objectType),
		cel.Variable("cluster", objectType), cel.Variable("hosted", objectType), cel.Variable("infraCluster", objectType),
		cel.Variable("ownNamespace", objectType), cel.Variable("dependents", cel.ListType(objectType)), cel.Variable("vars", dict),

		property("name", cel.StringType, func(o object) any { return o.Name }),
		property("ns", cel.StringType, func(o object) any { return o.Namespace }),
		property("kind", cel.StringType, func(o object) any { return o.Kind.Kind }),
		property("group", cel.StringType, func(o object) any { return o.Kind.Group }),
		property("deleting", cel.BoolType, func(o object) any { return o.Deleting() }),
		property("finalizers", texts, func(o object) any { return o.Finalizers }),
		property("labels", dict, func(o object) any { return o.Labels }),
		property("annotations", dict, func(o object) any { return o.Annotations }),
		property("ownerKinds", texts, ownerKinds),
		method("owner", cel.StringType, ownerName),
		method("label", cel.StringType, func(o object, key string) any { return o.Labels[key] }),
		method("annotation", cel.StringType, func(o object, key string) any { return o.Annotations[key] }),
		method("isSet", cel.BoolType, func(o object, path string) any { return o.Field(path).Type != gjson.Null }),
		method("text", cel.StringType, func(o object, path string) any { return o.Text(path) }),
		method("texts", texts, func(o object, path string) any { return o.Strings(path) }),
		method("dict", dict, dictionary),
		method("condition", dict, condition),
		cel.Function("or", cel.MemberOverload("string_or", []*cel.Type{cel.StringType, cel.StringType}, cel.StringType,
			cel.BinaryBinding(func(first, second ref.Val) ref.Val {
				if first == types.String("") {
					return second
				}
				return first
			}))),
	)
})

func property(name string, result *cel.Type, read func(object) any) cel.EnvOption {
	return cel.Function(name, cel.MemberOverload("object_"+name, []*cel.Type{objectType}, result,
		cel.UnaryBinding(func(o ref.Val) ref.Val { return types.DefaultTypeAdapter.NativeToValue(read(o.(object))) })))
}

func method(name string, result *cel.Type, read func(object, string) any) cel.EnvOption {
	return cel.Function(name, cel.MemberOverload("object_"+name, []*cel.Type{objectType, cel.StringType}, result,
		cel.BinaryBinding(func(o, argument ref.Val) ref.Val {
			return types.DefaultTypeAdapter.NativeToValue(read(o.(object), string(argument.(types.String))))
		})))
}

func ownerKinds(o object) any {
	return lo.Map(o.Owners, func(owner snapshot.Owner, _ int) string { return owner.Kind.Kind })
}

func ownerName(o object, kind string) any {
	return lo.FindOrElse(o.Owners, snapshot.Owner{}, func(owner snapshot.Owner) bool { return owner.Kind.Kind == kind }).Name
}

func dictionary(o object, path string) any {
	return lo.MapValues(o.Field(path).Map(), func(value gjson.Result, _ string) string { return value.String() })
}

func condition(o object, conditionType string) any {
	c := o.Condition(conditionType)
	return map[string]string{"status": c.Status, "reason": c.Reason, "message": c.Message, "severity": c.Severity}
}
