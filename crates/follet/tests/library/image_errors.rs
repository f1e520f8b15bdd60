use follet::prelude::*;

#[test]
fn a_file_that_is_no_picture_says_what_it_is() {
    for (bytes, expected) in [
        (&b""[..], "is empty"),
        (b"<html>404</html>", "not a picture"),
        (b"RIFF\0\0\0\0WEBPVP8 ", "does not read WEBP"),
        (b"\x89PNG\r\n\x1a\n\0\0", "ends too soon"),
    ] {
        let message = Surface::decode(bytes).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_png_is_not_saved_under_another_extension() {
    let (folder, image) = (tempfile::tempdir().unwrap(), Surface::new(2, 2));
    let path = |name| folder.path().join(name);
    assert!(image.save(path("shot.jpg")).unwrap_err().to_string().ends_with("shot.png"));
    assert!(!path("shot.jpg").exists());
    for name in ["shot.PNG", "shot"] {
        image.save(path(name)).unwrap();
        assert_eq!(Surface::load(path(name)).unwrap(), image);
    }
}

#[test]
fn raw_bytes_must_fit_the_size() {
    let image = Surface::from_rgba(2, 1, &[1, 2, 3, 255, 255, 0, 0, 128]).unwrap();
    assert_eq!(image.pixel(vec2(1.0, 0.0)), Color::rgba(255, 0, 0, 128));
    let message = |width, bytes| Surface::from_rgba(width, 1, bytes).unwrap_err().to_string();
    assert!(message(2, &[0; 6]).contains("8 bytes, not 6"));
    assert!(message(u32::MAX, &[]).contains("over 16384"));
}

#[test]
fn a_small_file_of_a_picture_that_would_fill_the_memory_is_refused() {
    let header = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x40\0\0\0\x40\0\x01\0\0\0\0\x81\xb3\x2d\x29\0\0\0\0IDAT";
    let message = Surface::decode(header).unwrap_err().to_string();
    assert!(message.contains("16384×16384 pixels take more than the limit"), "{message}");
}
