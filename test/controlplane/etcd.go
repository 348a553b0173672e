package controlplane

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"time"

	clientv3 "go.etcd.io/etcd/client/v3"
)

// Keys lists every stored object's key, such as
// /registry/secrets/NAMESPACE/NAME. It shows what the API would hide: objects
// whose namespace or CRD is gone.
func (cp *ControlPlane) Keys(ctx context.Context) ([]string, error) {
	response, err := cp.etcd.Get(ctx, "/registry/", clientv3.WithPrefix(), clientv3.WithKeysOnly())
	if err != nil {
		return nil, fmt.Errorf("list etcd keys: %w", err)
	}
	keys := make([]string, len(response.Kvs))
	for i, kv := range response.Kvs {
		keys[i] = string(kv.Key)
	}
	return keys, nil
}

// Erase removes stored objects, whatever their finalizers. Watchers see ordinary deletions.
func (cp *ControlPlane) Erase(ctx context.Context, keys ...string) error {
	const mostInOneTransaction = 128
	for batch := range slices.Chunk(keys, mostInOneTransaction) {
		var deletes []clientv3.Op
		for _, key := range batch {
			deletes = append(deletes, clientv3.OpDelete(key))
		}
		if _, err := cp.etcd.Txn(ctx).Then(deletes...).Commit(); err != nil {
			return fmt.Errorf("erase etcd keys: %w", err)
		}
	}
	return nil
}

var timestamp = regexp.MustCompile(`"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ"`)

// Backdate moves every timestamp in a stored object into the past, which the
// API does not allow for deletionTimestamp. Watchers see an ordinary update.
// A key that is gone is passed over.
func (cp *ControlPlane) Backdate(ctx context.Context, key string, by time.Duration) error {
	const layout = `"` + time.RFC3339 + `"`
	for {
		stored, err := cp.etcd.Get(ctx, key)
		if err != nil || len(stored.Kvs) == 0 {
			return err
		}
		older := timestamp.ReplaceAllStringFunc(string(stored.Kvs[0].Value), func(text string) string {
			at, err := time.Parse(layout, text)
			if err != nil {
				return text
			}
			return at.Add(-by).Format(layout)
		})
		result, err := cp.etcd.Txn(ctx).
			If(clientv3.Compare(clientv3.ModRevision(key), "=", stored.Kvs[0].ModRevision)).
			Then(clientv3.OpPut(key, older, clientv3.WithIgnoreLease())).Commit()
		if err != nil || result.Succeeded {
			return err
		}
	}
}
