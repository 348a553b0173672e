package azure

import "strings"

// wholeOf returns the item that another was made as a part of, or nil.
func (in *inventory) wholeOf(it *item) *item {
	switch {
	case it.id.isRecord() && !in.isOwnRecord(it.resource), in.leftover(it) != "":
		return nil
	case it.id.nested():
		return in.items[it.id.top().key]
	case it.id.kind == kindDisk && !it.provisioned():
		return in.machineOf(it)
	case it.id.kind == kindNIC:
		return in.endpointOf(it)
	case it.id.kind == kindStorage:
		return in.imageOf(it)
	}
	return nil
}

// machineOf returns the VM that a disk was made with, or once that has gone, the NIC that CAPZ made with both.
func (in *inventory) machineOf(disk *item) *item {
	if attached := in.find(disk.ManagedBy); attached != nil {
		for _, d := range attached.disks() {
			if d.madeWithMachine() && keyOf(d.ManagedDisk.ID) == disk.id.key {
				return attached
			}
		}
	}
	for _, id := range machineIDs(disk.resource) {
		switch machine := in.items[id.key]; {
		case machine == nil:
		case bootsFromAnother(machine, disk):
			return nil
		default:
			return machine
		}
	}
	return nil
}

// bootsFromAnother reports a VM that says that the disk named after it is not one that it was made with.
func bootsFromAnother(machine, disk *item) bool {
	boot := machine.Properties.StorageProfile.OSDisk
	return boot.ManagedDisk.ID != "" && keyOf(boot.ManagedDisk.ID) != disk.id.key || strings.EqualFold(boot.CreateOption, "Attach")
}

// machineIDs are the ids that CAPZ would give the VM and the first NIC of a disk that is named as an OS disk.
func machineIDs(disk *resource) []resourceID {
	name := disk.machineName()
	if name == "" {
		return nil
	}
	return []resourceID{disk.id.member(kindVM, name), disk.id.member(kindNIC, name+"-nic"), disk.id.member(kindNIC, name+"-nic-0")}
}

// endpointOf returns the private endpoint or link service for which Azure made a NIC.
func (in *inventory) endpointOf(nic *item) *item {
	for _, id := range []string{nic.Properties.PrivateEndpoint.ID, nic.Properties.PrivateLinkService.ID, nic.ManagedBy} {
		if whole := in.find(id); whole != nil && (whole.id.kind == kindEndpoint || whole.id.kind == kindLinkService) {
			return whole
		}
	}
	return nil
}

// imageOf returns the boot image that HyperShift's CLI made from a blob in the account, whose own name is random.
func (in *inventory) imageOf(account *item) *item {
	image := in.items[account.id.member(kindImage, bootImage).key]
	if image == nil || !mayStoreBootImage(account.id) {
		return nil
	}
	blob := strings.ToLower(image.Properties.StorageProfile.OSDisk.BlobURI)
	if !strings.HasPrefix(blob, "https://"+strings.ToLower(account.id.name)+".blob.") || !strings.HasSuffix(blob, "/vhd/"+bootImage) {
		return nil
	}
	return image
}

// mayStoreBootImage reports an account that is named "cluster" and five random characters.
func mayStoreBootImage(id resourceID) bool {
	return id.kind == kindStorage && len(id.name) == len("cluster")+5 && strings.HasPrefix(id.name, "cluster")
}
