package controlplane

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	clientv3 "go.etcd.io/etcd/client/v3"
)

// Copy stores one copy of some objects for each replacer, which is applied to their keys and their bytes. That is far
// cheaper than creating them. Built-in kinds are stored as protocol buffers, so a replacement must keep the length.
func (cp *ControlPlane) Copy(ctx context.Context, keys []string, replacers []*strings.Replacer) error {
	originals := map[string]string{}
	for _, key := range keys {
		stored, err := cp.etcd.Get(ctx, key)
		if err != nil || len(stored.Kvs) == 0 {
			return fmt.Errorf("read etcd key %s: %w", key, cmp.Or(err, fs.ErrNotExist))
		}
		originals[key] = string(stored.Kvs[0].Value)
	}
	const inOneTransaction = 64
	for _, r := range replacers {
		for batch := range slices.Chunk(keys, inOneTransaction) {
			var puts []clientv3.Op
			for _, key := range batch {
				puts = append(puts, clientv3.OpPut(r.Replace(key), r.Replace(originals[key])))
			}
			if _, err := cp.etcd.Txn(ctx).Then(puts...).Commit(); err != nil {
				return fmt.Errorf("copy etcd keys: %w", err)
			}
		}
	}
	return nil
}
