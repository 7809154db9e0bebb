//! A process of low integrity can write only to what is labelled Low, and by default the user's
//! files and registry keys are not. Reading and the network stay open: closing them takes an
//! AppContainer, which would need changes to the access lists of the user's toolchains.

use std::fs::File;
use std::io;
use std::os::windows::fs::OpenOptionsExt;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, FromRawHandle, OwnedHandle};
use std::process::{Child, Command};
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::GENERIC_READ;
use windows_sys::Win32::Security::Authorization::{
    SE_FILE_OBJECT, SE_KERNEL_OBJECT, SE_OBJECT_TYPE, SetSecurityInfo,
};
use windows_sys::Win32::Security::{
    ACE_FLAGS, ACL, ACL_REVISION, AddMandatoryAce, CONTAINER_INHERIT_ACE, InitializeAcl,
    LABEL_SECURITY_INFORMATION, OBJECT_INHERIT_ACE, SECURITY_MANDATORY_LABEL_AUTHORITY, SID,
    SID_AND_ATTRIBUTES, SetTokenInformation, TOKEN_ADJUST_DEFAULT, TOKEN_MANDATORY_LABEL,
    TokenIntegrityLevel,
};
use windows_sys::Win32::Storage::FileSystem::{FILE_FLAG_BACKUP_SEMANTICS, WRITE_OWNER};
use windows_sys::Win32::System::Threading::OpenProcessToken;

use super::checked;
use crate::Task;
use crate::process::Streams;

/// S-1-16-4096.
const LOW: SID = SID {
    Revision: 1,
    SubAuthorityCount: 1,
    IdentifierAuthority: SECURITY_MANDATORY_LABEL_AUTHORITY,
    SubAuthority: [0x1000],
};
const SE_GROUP_INTEGRITY: u32 = 0x20;
const NO_WRITE_UP: u32 = 1;

pub struct Rules;

impl Rules {
    pub fn new() -> io::Result<Self> {
        Ok(Self)
    }

    /// The folder is labelled only now, so no other program could write there while it was filled.
    /// What is in it takes the label too.
    pub fn command(&self, task: &Task<'_>, _: &Streams) -> io::Result<Command> {
        let mut options = File::options();
        options.access_mode(GENERIC_READ | WRITE_OWNER).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
        let inheritance = OBJECT_INHERIT_ACE | CONTAINER_INHERIT_ACE;
        label_low(options.open(task.folder)?.as_handle(), SE_FILE_OBJECT, inheritance)?;
        Ok(task.command(&[]))
    }
}

/// Lowers a process that has not run yet. It has its own copy of our token, and passes that on.
pub fn lower(child: &Child) -> io::Result<()> {
    let (process, mut token, mut low) = (child.as_raw_handle(), null_mut(), LOW);
    // Without the label, it could no longer open itself.
    label_low(child.as_handle(), SE_KERNEL_OBJECT, 0)?;
    let label = SID_AND_ATTRIBUTES { Sid: (&raw mut low).cast(), Attributes: SE_GROUP_INTEGRITY };
    let level = TOKEN_MANDATORY_LABEL { Label: label };
    let size = (size_of_val(&level) + size_of::<SID>()) as u32;
    // SAFETY: the token that was opened is ours to close, and `level` has the type of its class.
    unsafe {
        checked(OpenProcessToken(process, TOKEN_ADJUST_DEFAULT, &raw mut token) != 0)?;
        let token = OwnedHandle::from_raw_handle(token);
        let (token, level) = (token.as_raw_handle(), (&raw const level).cast());
        checked(SetTokenInformation(token, TokenIntegrityLevel, level, size) != 0)
    }
}

fn label_low(
    object: BorrowedHandle<'_>,
    kind: SE_OBJECT_TYPE,
    inheritance: ACE_FLAGS,
) -> io::Result<()> {
    let (mut room, mut low) = ([0u32; 16], LOW);
    let (list, sid) = (room.as_mut_ptr().cast::<ACL>(), (&raw mut low).cast());
    // SAFETY: `room` is aligned for a list, and larger than one with this entry. The handle is open.
    let error = unsafe {
        checked(InitializeAcl(list, size_of::<[u32; 16]>() as u32, ACL_REVISION) != 0)?;
        checked(AddMandatoryAce(list, ACL_REVISION, inheritance, NO_WRITE_UP, sid) != 0)?;
        let (object, what) = (object.as_raw_handle(), LABEL_SECURITY_INFORMATION);
        SetSecurityInfo(object, kind, what, null_mut(), null_mut(), null(), list)
    };
    match error {
        0 => Ok(()),
        code => Err(io::Error::from_raw_os_error(code as i32)),
    }
}
