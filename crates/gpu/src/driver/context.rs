//! Finds a device through EGL and makes an OpenGL context on it, with no window.

use std::ffi::c_void;
use std::ptr;
use std::sync::OnceLock;

use glow::HasContext;
use khronos_egl as egl;

use crate::Error;

type Egl = egl::DynamicInstance<egl::EGL1_5>;
type QueryDevices =
    unsafe extern "system" fn(egl::Int, *mut *mut c_void, *mut egl::Int) -> egl::Boolean;

const PLATFORM_DEVICE: egl::Enum = 0x313F;
const PLATFORM_SURFACELESS: egl::Enum = 0x31DD;
const MAX_DEVICES: usize = 32;

/// Parts of the names of renderers that run on the CPU, in lower case.
const SOFTWARE: [&str; 7] =
    ["llvmpipe", "softpipe", "swiftshader", "lavapipe", "swrast", "software", "basic render"];

/// A kind of context: its API, its bit in a configuration, and its attributes.
type Flavour = (egl::Enum, egl::Int, &'static [egl::Int]);

/// The first choice, because it alone takes every dialect of GLSL.
const COMPATIBILITY: Flavour =
    (egl::OPENGL_API, egl::OPENGL_BIT, &desktop(egl::CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT));
const ES: Flavour =
    (egl::OPENGL_ES_API, egl::OPENGL_ES3_BIT, &[egl::CONTEXT_MAJOR_VERSION, 3, egl::NONE]);
const CORE: Flavour =
    (egl::OPENGL_API, egl::OPENGL_BIT, &desktop(egl::CONTEXT_OPENGL_CORE_PROFILE_BIT));

const fn desktop(profile: egl::Int) -> [egl::Int; 7] {
    let (major, minor) = (egl::CONTEXT_MAJOR_VERSION, egl::CONTEXT_MINOR_VERSION);
    [major, 3, minor, 3, egl::CONTEXT_OPENGL_PROFILE_MASK, profile, egl::NONE]
}

/// An OpenGL context, which frees everything made in it when dropped.
pub(crate) struct Context {
    gl: glow::Context,
    handle: Handle,
    pub(crate) renderer: String,
}

impl Context {
    /// Opens the first hardware device, or failing that a software one.
    pub(crate) fn open() -> Result<Self, Error> {
        let egl = library()?;
        let devices = devices(egl).into_iter().map(|device| (PLATFORM_DEVICE, device));
        let mut fallback = Err(Error::NoDevice("EGL lists none".into()));
        for (platform, device) in devices.chain([(PLATFORM_SURFACELESS, egl::DEFAULT_DISPLAY)]) {
            match Self::on_device(egl, platform, device) {
                Ok(context) if context.is_hardware() => return Ok(context),
                other if fallback.is_err() => {
                    fallback = other.map_err(|error| Error::NoDevice(error.to_string()));
                }
                _ => {}
            }
        }
        fallback
    }

    fn on_device(
        egl: &'static Egl,
        platform: egl::Enum,
        device: *mut c_void,
    ) -> Result<Self, egl::Error> {
        // SAFETY: `device` came from EGL's own list, or is the null that the surfaceless platform asks for.
        let display = unsafe { egl.get_platform_display(platform, device, &[egl::ATTRIB_NONE]) }?;
        // A display is shared by the whole process, so it is never terminated.
        egl.initialize(display)?;
        let create = |(api, kind, attributes)| {
            egl.bind_api(api)?;
            let wanted = [egl::SURFACE_TYPE, 0, egl::RENDERABLE_TYPE, kind, egl::NONE];
            let config = egl.choose_first_config(display, &wanted)?.ok_or(egl::Error::BadConfig)?;
            egl.create_context(display, config, None, attributes)
        };
        let context = create(COMPATIBILITY).or_else(|_| create(ES)).or_else(|_| create(CORE))?;
        let handle = Handle { egl, display, context };
        handle.make_current()?;
        let address =
            |name: &str| egl.get_proc_address(name).map_or(ptr::null(), |f| f as *const c_void);
        // SAFETY: the context is current, and the addresses are those that EGL gives for it.
        let gl = unsafe { glow::Context::from_loader_function(address) };
        // SAFETY: the context is current, and every version of OpenGL names its renderer.
        let renderer = unsafe { gl.get_parameter_string(glow::RENDERER) };
        Ok(Self { gl, handle, renderer })
    }

    pub(crate) fn is_hardware(&self) -> bool {
        names_hardware(&self.renderer)
    }

    /// The context's functions, after making it current: a thread may hold several contexts.
    pub(crate) fn current(&self) -> Result<&glow::Context, Error> {
        self.handle.make_current().map_err(|error| Error::Driver(error.to_string()))?;
        Ok(&self.gl)
    }
}

/// Turns the driver's error flag into an error, and clears it.
pub(crate) fn check(gl: &glow::Context) -> Result<(), Error> {
    // SAFETY: the context is current, and the call takes no arguments.
    match unsafe { gl.get_error() } {
        glow::NO_ERROR => Ok(()),
        glow::OUT_OF_MEMORY => Err(Error::Driver("out of memory".into())),
        glow::INVALID_FRAMEBUFFER_OPERATION => {
            Err(Error::Driver("it cannot draw to this target".into()))
        }
        code => Err(Error::Driver(format!("error {code:#06x}"))),
    }
}

struct Handle {
    egl: &'static Egl,
    display: egl::Display,
    context: egl::Context,
}

impl Handle {
    fn make_current(&self) -> Result<(), egl::Error> {
        if self.egl.get_current_context() == Some(self.context) {
            return Ok(());
        }
        self.egl.make_current(self.display, None, None, Some(self.context))
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        // Nothing more can be done for a context that refuses to go.
        let _ = self.egl.make_current(self.display, None, None, None);
        let _ = self.egl.destroy_context(self.display, self.context);
    }
}

/// Loads libEGL once and for good: drivers leave threads and exit handlers that must not be unloaded.
fn library() -> Result<&'static Egl, Error> {
    static LIBRARY: OnceLock<Result<Egl, Error>> = OnceLock::new();
    // SAFETY: the system's libEGL is trusted to be an implementation of EGL.
    let load =
        || unsafe { Egl::load_required() }.map_err(|error| Error::NoLibrary(error.to_string()));
    LIBRARY.get_or_init(load).as_ref().map_err(Error::clone)
}

/// The devices that EGL can list, which is how a GPU is reached on a machine with no display.
fn devices(egl: &Egl) -> Vec<*mut c_void> {
    let extensions = egl.query_string(None, egl::EXTENSIONS).unwrap_or_default().to_string_lossy();
    let offered = extensions.split(' ').any(|name| name == "EGL_EXT_platform_device");
    let Some(address) = egl.get_proc_address("eglQueryDevicesEXT").filter(|_| offered) else {
        return Vec::new();
    };
    let mut devices = vec![ptr::null_mut(); MAX_DEVICES];
    let mut count = 0;
    // SAFETY: the extension gives the function this signature, and `devices` has the room stated.
    unsafe {
        let query = std::mem::transmute::<extern "system" fn(), QueryDevices>(address);
        query(MAX_DEVICES as egl::Int, devices.as_mut_ptr(), &mut count);
    }
    devices.truncate(count.max(0) as usize);
    devices
}

fn names_hardware(renderer: &str) -> bool {
    let renderer = renderer.to_lowercase();
    !SOFTWARE.iter().any(|name| renderer.contains(name))
}

#[cfg(test)]
mod tests {
    use super::names_hardware;

    #[test]
    fn renderers_that_run_on_the_cpu_are_not_hardware() {
        assert!(!names_hardware("llvmpipe (LLVM 15.0.6, 256 bits)"));
        assert!(!names_hardware("ANGLE (Google, Vulkan 1.3.0 (SwiftShader Device))"));
        assert!(names_hardware("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
    }
}
