// Package record keeps the write-ahead account of each deletion, in files and in the API.
//
// A record only grows: Save merges with what is stored, so two runs on one
// target, or a run and the controller, never erase each other's entries.
package record

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"regexp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/teardown/teardown/api/v1alpha1"
)

// Kind is the kind of a stored record.
const Kind = "TeardownRecord"

// Record is the account of one deletion.
type Record = v1alpha1.TeardownRecord

// ErrNotFound means that a store holds no such record.
var ErrNotFound = errors.New("no such record")

// Store keeps records durably. Implementations are safe for concurrent use.
type Store interface {
	// Get returns a whole record by its name, or ErrNotFound.
	Get(ctx context.Context, name string) (*Record, error)
	// List returns every whole record whose name starts with prefix, and says which could not be read.
	List(ctx context.Context, prefix string) (records []*Record, gaps []string, err error)
	// Save merges r into the stored record and returns the result once it is durable. It does not change r.
	Save(ctx context.Context, r *Record) (*Record, error)
	// Locations says where a record is kept.
	Locations(name string) []string
}

// New starts the record of a target.
func New(target v1alpha1.Ref) *Record {
	return &Record{
		TypeMeta:   v1alpha1.TypeOf(Kind),
		ObjectMeta: metav1.ObjectMeta{Name: Name(target)},
		Spec:       v1alpha1.RecordSpec{Target: target},
	}
}

// Name is the record's name for a target: readable, unique to its UID, and
// safe as both an object name and a file name.
func Name(target v1alpha1.Ref) string {
	sum := sha256.Sum256([]byte(target.UID))
	return Prefix(target) + hex.EncodeToString(sum[:6])
}

var unsafeInName = regexp.MustCompile(`[^a-z0-9]+`)

// Prefix is what the names of all records of a target's namesakes start with.
func Prefix(target v1alpha1.Ref) string {
	const longest = 120
	name := unsafeInName.ReplaceAllString(strings.ToLower(target.Kind+"-"+target.Namespace+"-"+target.Name), "-")
	return strings.Trim(name[:min(len(name), longest)], "-") + "-"
}

// Latest finds the newest record of a target that no longer exists, on the given cluster.
func Latest(ctx context.Context, store Store, target v1alpha1.Ref, server, clusterID string) (*Record, error) {
	records, gaps, err := store.List(ctx, Prefix(target))
	if err != nil {
		return nil, err
	}
	records = slices.DeleteFunc(records, func(r *Record) bool {
		t := r.Spec.Target
		return t.GroupKind() != target.GroupKind() || t.Namespace != target.Namespace || t.Name != target.Name ||
			(target.UID != "" && t.UID != target.UID) || !SameCluster(r.Spec.Server, r.Spec.ClusterID, server, clusterID)
	})
	if len(records) == 0 && len(gaps) > 0 {
		// It may be the one, and may list leaks.
		return nil, errors.New(gaps[0])
	}
	if len(records) == 0 {
		return nil, ErrNotFound
	}
	return slices.MaxFunc(records, func(a, b *Record) int { return Began(a).Compare(Began(b)) }), nil
}

// SameCluster compares two clusters by id, or by address when an id is not known.
func SameCluster(serverA, idA, serverB, idB string) bool {
	if idA != "" && idB != "" {
		return idA == idB
	}
	return serverA == serverB
}
